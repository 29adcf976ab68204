#pragma once

#include "data/source.h"

#include <memory>
#include <optional>

namespace assay {

/// How a source reads with some options. When it does not, as much as can still be told.
struct PreviewOutcome {
    ImportOptions options; ///< Those asked for, less the types of columns that are not there.
    std::optional<Error> error;
    std::optional<Preview> preview; ///< With an error, how it reads without the chosen types.
    QStringList head;
};

/// Previews one source. Only the latest request is answered.
class ImportPreviewer : public QObject {
    Q_OBJECT

public:
    ImportPreviewer(DataService& service, const Source& source, QObject* parent = nullptr);

    void request(const ImportOptions& options);
    /// Drops the request that is under way.
    void cancel();

signals:
    void ready(const assay::PreviewOutcome& outcome);

private:
    void read(const ImportOptions& options, Callback<Preview> done);
    void tryWith(const ImportOptions& options);
    void tryWithoutTypes(const PreviewOutcome& failed);
    void tryAsPlainLines(const PreviewOutcome& failed);

    DataService& m_service;
    Source m_source;
    QList<NamedFile> m_files;
    std::unique_ptr<QObject> m_current; ///< The context of the request's jobs.
};

} // namespace assay
