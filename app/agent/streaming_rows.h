#pragma once

namespace assay {

class ReplyStream;
class Transcript;

/// Shows a reply in the transcript while it arrives, and takes it back when it is retried.
void showWhileStreaming(ReplyStream& stream, Transcript& transcript);

} // namespace assay
