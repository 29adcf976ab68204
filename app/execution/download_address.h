#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QUrl>

namespace assay {

/// The rules for where a download may come from. Pure functions.
class DownloadAddress {
    Q_DECLARE_TR_FUNCTIONS(DownloadAddress)

public:
    static constexpr qsizetype maxLength = 2048;

    /// An http or https address without a login, in the one spelling that is shown and requested.
    static Result<QUrl> parse(const QString& text);
    /// ASCII only: the host in punycode, and the rest percent-encoded.
    static QString text(const QUrl& url) { return url.toString(QUrl::FullyEncoded); }
    /// The scheme, the host and any unusual port, as in "https://git.example:8443".
    static QString origin(const QUrl& url);
    /// Whether someone other than the user may propose it: https on port 443, by name.
    static Result<> checkProposed(const QUrl& url);
    static bool isLoopback(const QUrl& url);
    /// Whether nobody on the way could read a token.
    static bool mayCarryToken(const QUrl& url);
};

} // namespace assay
