#pragma once

#include "store/download.h"
#include "store_support.h"
#include "support/outside_server.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace assay::test {

using namespace Qt::StringLiterals;

/// Gives each test a project, an empty workspace and a list with the server's two own hosts.
class DownloadSuite : public QObject {
protected:
    using Kind = DownloadRequest::Kind;

    explicit DownloadSuite(Kind kind)
        : m_kind(kind)
    {
    }

    void open()
    {
        m_home.emplace();
        m_project = must(Project::open(m_home->filePath(u"project"_s)));
        QVERIFY(QDir().mkpath(workspace()));
        m_tokens.emplace(Paths::under(m_home->path()));
        QVERIFY(m_tokens->addHost(m_server.origin()));
        QVERIFY(m_tokens->addHost(m_server.secureOrigin()));
        qputenv("SSL_CERT_FILE", QFile::encodeName(m_server.certificateFile()));
        m_download.emplace(Runtime::locate().value(), *m_project, *m_tokens, nullptr);
        m_askedBefore = m_server.asked().size();
    }

    void close()
    {
        m_download.reset();
        qunsetenv("SSL_CERT_FILE");
        QTRY_COMPARE_WITH_TIMEOUT(
            allEntriesOf(m_project->dir() + u"/run"_s), QStringList(), patienceMs);
        m_project.reset();
    }

    QString workspace() const { return m_project->dir() + u"/workspace"_s; }
    QStringList asked() { return m_server.asked().mid(m_askedBefore); }

    static QStringList allEntriesOf(const QString& dir)
    {
        return QDir(dir).entryList(
            QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    /// `address` may be a path on the plain server.
    DownloadRequest request(const QString& address, const QString& branch = {}) const
    {
        const QString whole = address.startsWith(u'/') ? m_server.origin() + address : address;
        return DownloadRequest::parse(m_kind, whole, {}, branch).value();
    }

    void begin(const DownloadRequest& asked)
    {
        m_outcome.reset();
        m_download->start(asked, workspace(), [this](const auto& result) { m_outcome = result; });
        QVERIFY(!m_outcome);
    }

    Result<Downloaded> outcome()
    {
        std::ignore = QTest::qWaitFor([this] { return m_outcome.has_value(); }, patienceMs);
        return m_outcome.value_or(failure(u"no answer"_s));
    }

    Result<Downloaded> fetch(const DownloadRequest& asked)
    {
        begin(asked);
        return outcome();
    }

    /// The path in the workspace, or else the error after u"claude: "_s, u"user: "_s or
    /// u"cancelled: "_s.
    static QString told(const Result<Downloaded>& result)
    {
        if (result)
            return result->path;
        const QStringList audience{u"user: "_s, u"claude: "_s, u"cancelled: "_s};
        return audience[int(result.error().kind)] + result.error().message;
    }

    void saveToken(const QString& host, const QString& token)
    {
        m_tokens->saveToken(host, token, this, [](const auto&) {});
        QTRY_VERIFY(m_tokens->hasTokenFor(QUrl(host)));
    }

    Kind m_kind;
    OutsideServer m_server;
    std::optional<QTemporaryDir> m_home;
    std::unique_ptr<Project> m_project;
    std::optional<AccessTokens> m_tokens;
    std::optional<Download> m_download;
    std::optional<Result<Downloaded>> m_outcome;
    qsizetype m_askedBefore = 0;
};

} // namespace assay::test
