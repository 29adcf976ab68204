#include "agent/gate/gate.h"

#include "claude/cost.h"
#include "claude/witness.h"
#include "store/sent_log.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Puts each try into the conversation's record of what was sent, and into the audit log.
class RequestRecorder : public Witness {
public:
    RequestRecorder(const Desk& desk, QString model, Purpose purpose)
        : m_project(desk.project)
        , m_conversationId(desk.conversationId())
        , m_model(std::move(model))
    {
        m_latest.purpose = purpose == Purpose::Summary ? u"summary"_s : u"answer"_s;
        m_latest.attempt = 0;
    }

    void beforeSending(const Outgoing& request, QObject* context, Callback<> done) override
    {
        ++m_latest.attempt;
        m_latest.head = request.head;
        m_project.sent().record(m_conversationId, m_latest, request.body, context,
            [this, host = request.url.host(), done](const Result<SentRequest>& recorded) {
                done(recorded.and_then([&](const SentRequest& sent) {
                    m_latest.number = sent.number;
                    return m_project.audit().append(AuditKind::Request,
                        {{u"conversation"_s, m_conversationId}, {u"request"_s, sent.number},
                            {u"purpose"_s, sent.purpose}, {u"attempt"_s, sent.attempt},
                            {u"host"_s, host}, {u"model"_s, m_model}, {u"bytes"_s, sent.bytes},
                            {u"sha256"_s, sent.sha256}});
                }));
            });
    }

    void onStatus(int status) override
    {
        m_project.sent().noteStatus(m_conversationId, m_latest.number, status);
    }

private:
    Project& m_project;
    qint64 m_conversationId;
    QString m_model;
    SentRequest m_latest;
};

} // namespace

Result<ReplyStream*> sendToModel(
    const Desk& desk, const Request& request, Purpose purpose, QObject* parent)
{
    if (const double cap = desk.services.settings.spendingCap(); cap > 0) {
        const Spending spent = desk.spending();
        if (!costOf(request.model.id, {})) {
            return failure(QCoreApplication::translate("Gate",
                "The price of %1 is unknown, so your spending cap cannot be kept. Choose another "
                "model, or remove the cap.")
                    .arg(request.model.id));
        }
        if (spent.knownDollars >= cap) {
            return failure(QCoreApplication::translate("Gate",
                "This conversation has cost %1, which reaches your spending cap. Raise the cap to "
                "go on.")
                    .arg(spent.costText()));
        }
    }
    return desk.services.client.send(
        request, parent, std::make_unique<RequestRecorder>(desk, request.model.id, purpose));
}

} // namespace assay
