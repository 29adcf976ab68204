#include "mcp/exchange.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay::mcp {

Exchange::Exchange(Message request, Caller caller, QObject* parent)
    : QObject(parent)
    , m_request(std::move(request))
    , m_caller(std::move(caller))
{
}

void Exchange::reportProgress()
{
    const QJsonValue token = m_request.meta(u"progressToken");
    if (!token.isString() && !token.isDouble())
        return;
    const auto report = [this, token, seconds = std::make_shared<int>(0)] {
        if (m_hasEnded)
            return;
        const QJsonObject params{{u"progressToken"_s, token}, {u"progress"_s, *seconds},
            {u"message"_s, u"%1 s"_s.arg(*seconds)}};
        ++*seconds;
        emit notified(
            encodedMessage({{u"method"_s, u"notifications/progress"_s}, {u"params"_s, params}}));
    };
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, report);
    timer->start(1s);
    report();
}

void Exchange::end(const QByteArray& response, int faultCode)
{
    if (std::exchange(m_hasEnded, true))
        return;
    emit ended(response, faultCode);
    deleteLater();
}

} // namespace assay::mcp
