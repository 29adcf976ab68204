#include "agent/tool_declarations.h"
#include "agent/tools/action_call.h"
#include "core/hashing.h"
#include "core/text.h"
#include "store/download.h"
#include "store/package_library.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// A download or a clone. Nothing is fetched until the user has approved the whole address.
class DownloadCall : public ActionCall {
    Q_DECLARE_TR_FUNCTIONS(DownloadCall)

public:
    DownloadCall(const Desk& desk, const Action& action)
        : ActionCall(desk, action)
    {
    }

private:
    QString field(QStringView name) const { return m_action.input[name].toString(); }

    Result<> check() override
    {
        const auto kind = m_action.tool == tools::cloneRepository
            ? DownloadRequest::Kind::Repository
            : DownloadRequest::Kind::File;
        const auto request
            = DownloadRequest::parse(kind, field(u"url"), field(u"name"), field(u"branch"));
        if (!request)
            return errorOf(request);
        m_request = *request;
        m_request.limits.bytes
            = std::min(m_request.limits.bytes, m_desk.kernel.profile().diskBytes);
        m_action.facts[u"address"] = m_request.address();
        m_action.facts[u"terms"] = terms();
        return checkAllowed().or_else([this](const Error&) { audit(u"refused"_s); });
    }

    Result<> checkAllowed() const
    {
        const Services& services = m_desk.services;
        if (!services.settings.allowDownloads())
            return badInput(tr("Downloads are turned off in Settings."));
        if (m_desk.kernel.profile().id == u"restricted")
            return badInput(tr("The Restricted profile allows no downloads."));
        if (m_desk.packages.isUnattended())
            return badInput(tr("Nobody can approve a download on the command line."));
        if (!services.runtime)
            return errorOf(services.runtime);
        return services.hosts.checkHost(m_request.url);
    }

    QString terms() const
    {
        QStringList sentences{
            tr("The server sees the whole address. Up to %1 is saved to the workspace as %2.")
                .arg(formatBytes(m_request.maxBytes()), m_request.name)};
        if (!m_request.branch.isEmpty())
            sentences.append(tr("The server is asked for the branch %1.").arg(m_request.branch));
        if (m_desk.services.hosts.hasTokenFor(m_request.url))
            sentences.append(tr("Your token for this host is sent with the request."));
        return sentences.join(u' ');
    }

    bool needsApproval(bool /*approvesChanges*/) const override { return true; }
    void onDeclined() override { audit(u"declined"_s); }

    void perform() override
    {
        // The setting may have changed while the card waited.
        if (const Result<> allowed = checkAllowed(); !allowed)
            return onEnded(errorOf(allowed));
        m_download
            = new Download(*m_desk.services.runtime, m_desk.project, m_desk.services.hosts, this);
        connect(m_download, &Download::progressed, this, [this](qint64 bytes) {
            m_action.facts[u"bytes"] = bytes;
            present();
        });
        connect(m_download, &Download::connectionDecided, this,
            [this](const ConnectionAttempt& attempt) {
                QJsonObject data = attempt.toJson();
                data[u"from"] = u"fetcher"_s;
                m_desk.audit(AuditKind::Connection, data);
            });
        m_download->start(m_request, m_desk.kernel.workspaceDir(),
            [this](const Result<Downloaded>& outcome) { onEnded(outcome); });
    }

    void interrupt() override { m_download->cancel(); }

    void onEnded(const Result<Downloaded>& outcome)
    {
        if (!outcome) {
            const bool cancelled = outcome.error().kind == Error::Kind::Cancelled;
            audit(cancelled ? u"cancelled"_s : u"failed"_s);
            return refuse(outcome.error());
        }
        audit(u"ok"_s, {{u"bytes"_s, outcome->bytes}, {u"content"_s, outcome->sha256OrCommit}});
        m_action.state = Action::State::Done;
        m_action.facts[u"bytes"] = outcome->bytes;
        m_action.facts[u"content"] = outcome->sha256OrCommit;
        m_action.files = {{FileChange::Kind::Made, false, outcome->path, outcome->bytes}};
        m_action.fileCount = 1;
        answer({u"Saved in the temporary workspace as %1: %2 bytes in %3 files."_s.arg(
            outcome->path, QString::number(outcome->bytes), QString::number(outcome->files))});
    }

    /// The rest of the address could hold a value of the data.
    void audit(const QString& status, QJsonObject data = {}) const
    {
        data[u"tool"] = m_action.tool;
        data[u"status"] = status;
        data[u"host"] = m_request.url.host(QUrl::FullyEncoded);
        data[u"address_sha256"] = sha256(m_request.address().toUtf8());
        m_desk.audit(AuditKind::Download, data);
    }

    DownloadRequest m_request;
    Download* m_download = nullptr;
};

} // namespace

ActionCall* makeDownloadCall(const Desk& desk, const Action& action)
{
    return new DownloadCall(desk, action);
}

} // namespace assay
