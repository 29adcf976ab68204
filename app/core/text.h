#pragma once

#include <QString>

class QJsonValue;

namespace assay {

/// At most `length` UTF-16 units, ending in an ellipsis when cut. Never splits a character.
QString shortened(const QString& text, qsizetype length);

/// The start and the end of a long text, around a line that says how much was left out.
QString withoutMiddle(const QString& text, qsizetype length);

/// Replaces halves of surrogate pairs, which JSON parsers reject.
QString wellFormed(QString text);

/// An untrusted value as well-formed text, shortened to `length`.
QString boundedText(const QJsonValue& value, qsizetype length);

/// "512 MB", "1.5 GB": binary units, in the user's locale.
QString formatBytes(qint64 bytes);

/// "1 row", "12,000 rows".
QString formatRows(qint64 rows);

/// "0.3 s", "30 s", "10 min".
QString formatSeconds(double seconds);

} // namespace assay
