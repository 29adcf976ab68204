#include "claude/client.h"

#include "claude/transport.h"
#include "core/key_store.h"
#include "core/settings.h"

namespace assay {

Client::Client(QObject* parent)
    : QObject(parent)
    , m_transport(new Transport(this))
{
}

void Client::follow(const Settings& settings, const KeyStore& keys)
{
    const auto update = [this, &settings, &keys] {
        setRequestsPerMinute(settings.requestsPerMinute());
        setConnection(Connection::resolve(settings, keys));
    };
    connect(&settings, &Settings::changed, this, update);
    connect(&keys, &KeyStore::changed, this, update);
    update();
}

const Connection& Client::connection() const
{
    return m_transport->connection;
}

void Client::setConnection(const Connection& connection)
{
    if (connection == m_transport->connection)
        return;
    m_transport->connection = connection;
    m_transport->dialect = {};
    m_refusalsByModel.clear();
    emit connectionChanged();
}

void Client::setRequestsPerMinute(int requests)
{
    m_transport->limiter.setRequestsPerMinute(requests);
}

ReplyStream* Client::send(Request request, QObject* parent, std::unique_ptr<Witness> witness)
{
    return new ReplyStream(*this, std::move(request), std::move(witness), parent);
}

} // namespace assay
