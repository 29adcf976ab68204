#include "claude/models.h"

#include "claude/client.h"
#include "claude/http_call.h"
#include "core/deferred.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto modelWithoutList = "claude-sonnet-5-5"_L1;
constexpr int maxModelPages = 20;
constexpr qsizetype maxModelPageBytes = 8 << 20;
constexpr int modelListSilenceMs = 20'000;

ApiError unreadableList()
{
    return {ApiError::Kind::BadResponse, ModelCatalog::tr("It is not a list of models.")};
}

} // namespace

ModelCatalog::ModelCatalog(Client& client, QObject* parent)
    : QObject(parent)
    , m_client(client)
{
    connect(&client, &Client::connectionChanged, this, [this] {
        m_fetched = false;
        m_models.clear();
        if (m_call)
            restart();
        emit changed();
    });
}

void ModelCatalog::refresh(QObject* context, Callback<> done)
{
    m_waiting.append(deferred(context, std::move(done)));
    if (!m_call)
        restart();
}

void ModelCatalog::resolve(const QString& wanted, QObject* context, Callback<ModelInfo> done)
{
    const Callback<ModelInfo> report = deferred(context, std::move(done));
    if (m_fetched)
        report(choose(wanted));
    else
        refresh(this, [this, wanted, report](const Result<>&) { report(choose(wanted)); });
}

void ModelCatalog::restart()
{
    delete std::exchange(m_call, nullptr);
    m_incoming.clear();
    m_pages = 0;
    fetchPage({});
}

void ModelCatalog::fetchPage(const QString& afterId)
{
    m_needsWorkspace = false;
    QString path = u"/v1/models?limit=1000"_s;
    if (!afterId.isEmpty())
        path += u"&after_id="_s + QString::fromLatin1(QUrl::toPercentEncoding(afterId));
    RetryPolicy policy = m_client.retryPolicy();
    policy.silenceMs = std::min(policy.silenceMs, modelListSilenceMs);
    m_call = new HttpCall(*m_client.m_transport, path, {}, policy, this);

    const auto body = std::make_shared<QByteArray>();
    connect(m_call, &HttpCall::received, this, [this, body](const QByteArray& bytes) {
        if (body->append(bytes).size() > maxModelPageBytes)
            finish(tl::unexpected(unreadableList().toError()));
    });
    connect(m_call, &HttpCall::ended, this, [this, body, afterId] { readPage(*body, afterId); });
    connect(m_call, &HttpCall::failed, this, [this](const ApiError& error) {
        m_needsWorkspace = error.kind == ApiError::Kind::WorkspaceRequired;
        if (error.status == 404 || error.status == 405 || error.status == 501)
            finish({});
        else
            finish(tl::unexpected(error.toError()));
    });
}

void ModelCatalog::readPage(const QByteArray& body, const QString& afterId)
{
    const QJsonObject page = QJsonDocument::fromJson(body).object();
    if (!page["data"_L1].isArray()) {
        finish(tl::unexpected(unreadableList().toError()));
        return;
    }
    const QString lastId = page["last_id"_L1].toString();
    // A server that ignores after_id sends the same page again.
    const bool repeated = !afterId.isEmpty() && lastId == afterId;
    for (const QJsonValue& entry : repeated ? QJsonArray() : page["data"_L1].toArray()) {
        if (ModelInfo model = ModelInfo::fromJson(entry.toObject()); !model.id.isEmpty())
            m_incoming.append(std::move(model));
    }
    if (page["has_more"_L1].toBool() && !lastId.isEmpty() && !repeated
        && ++m_pages < maxModelPages) {
        delete std::exchange(m_call, nullptr);
        fetchPage(lastId);
    } else {
        finish({});
    }
}

void ModelCatalog::finish(const Result<>& outcome)
{
    delete std::exchange(m_call, nullptr);
    for (const Callback<>& done : std::exchange(m_waiting, {}))
        done(outcome);
    if (!outcome)
        return;
    m_models = std::exchange(m_incoming, {});
    m_fetched = true;
    emit changed();
}

ModelInfo ModelCatalog::choose(const QString& wanted) const
{
    const auto first = [this](const auto& matches) -> std::optional<ModelInfo> {
        const auto found = std::find_if(m_models.begin(), m_models.end(), matches);
        return found == m_models.end() ? std::nullopt : std::optional(*found);
    };
    if (!wanted.isEmpty()) {
        if (const auto exact = first([&](const ModelInfo& m) { return m.id == wanted; }))
            return *exact;
        const QRegularExpression dated(u"^%1-\\d{8}$"_s.arg(QRegularExpression::escape(wanted)));
        ModelInfo model = first([&](const ModelInfo& m) {
            return m.id.contains(dated);
        }).value_or(ModelInfo::assumed(wanted));
        model.id = wanted;
        return model;
    }
    if (const auto sonnet
        = first([](const ModelInfo& m) { return m.active && m.line == "sonnet"_L1; }))
        return *sonnet;
    return first([](const ModelInfo& m) {
        return m.active;
    }).value_or(ModelInfo::assumed(modelWithoutList));
}

} // namespace assay
