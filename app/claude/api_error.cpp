#include "claude/api_error.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using ApiKind = ApiError::Kind;

constexpr qsizetype maxServerMessage = 600;

bool mentions(const QString& message, std::initializer_list<const char*> phrases)
{
    return std::any_of(phrases.begin(), phrases.end(), [&](const char* phrase) {
        return message.contains(QLatin1StringView(phrase), Qt::CaseInsensitive);
    });
}

/// An error in mid-stream has a type, but no status of its own.
int statusOfType(const QString& type)
{
    static const QHash<QString, int> statuses{{u"invalid_request_error"_s, 400},
        {u"authentication_error"_s, 401}, {u"billing_error"_s, 402}, {u"permission_error"_s, 403},
        {u"not_found_error"_s, 404}, {u"request_too_large"_s, 413}, {u"rate_limit_error"_s, 429},
        {u"overloaded_error"_s, 529}};
    return statuses.value(type, 500);
}

std::optional<Feature> featureNamedIn(const QString& message)
{
    if (mentions(message, {"eager_input_streaming"}))
        return Feature::EagerInput;
    if (mentions(message, {"cache_control"}))
        return mentions(message, {"system"}) ? Feature::CacheMarkers : Feature::AutomaticCaching;
    if (mentions(message, {"thinking"}) && !message.startsWith("messages."_L1)) {
        if (mentions(message, {"display"}))
            return Feature::ThinkingDisplay;
        return mentions(message, {"thinking.type.enabled"}) ? Feature::BudgetThinking
                                                            : Feature::AdaptiveThinking;
    }
    if (mentions(message, {"output_config", "effort"}))
        return Feature::Effort;
    return std::nullopt;
}

ApiKind kindOfInvalidRequest(const QString& message, const QString& code)
{
    if (mentions(message, {"credit balance"}))
        return ApiKind::Billing;
    if (mentions(message, {"reached your specified"}))
        return ApiKind::SpendLimit;
    if (mentions(message, {"anthropic-workspace-id"}))
        return ApiKind::WorkspaceRequired;
    if (mentions(message, {"prompt is too long", "exceed context limit", "context length"}))
        return ApiKind::PromptTooLong;
    if (message.startsWith("max_tokens: "_L1) && message.contains(u'>'))
        return ApiKind::OutputLimit;
    if (mentions(message, {"thinking"}) && mentions(message, {"signature", "cannot be modified"}))
        return ApiKind::ThinkingSignature;
    if (code.startsWith("image_"_L1) || mentions(message, {"image"}))
        return ApiKind::ImageRejected;
    return featureNamedIn(message) ? ApiKind::UnsupportedParameter : ApiKind::InvalidRequest;
}

ApiKind kindOfResponse(int status, const QString& message, const QString& code)
{
    if (code.endsWith("spend_limit_reached"_L1))
        return ApiKind::SpendLimit;
    switch (status) {
    case 401:
        return ApiKind::Authentication;
    case 402:
        return ApiKind::Billing;
    case 403:
        return ApiKind::Permission;
    case 404:
        return message.startsWith("model"_L1, Qt::CaseInsensitive) ? ApiKind::ModelNotFound
                                                                   : ApiKind::NotFound;
    case 407:
        return ApiKind::Proxy;
    case 408:
    case 409:
        return ApiKind::Server;
    case 413:
        return ApiKind::RequestTooLarge;
    case 429:
        return ApiKind::RateLimit;
    case 529:
        return ApiKind::Overloaded;
    default:
        if (status >= 500)
            return ApiKind::Server;
        return status >= 400 ? kindOfInvalidRequest(message, code) : ApiKind::Redirect;
    }
}

/// Gateways put their words in several places, or answer with plain text or a web page.
QString messageIn(const QJsonObject& json, const QByteArray& body)
{
    for (const QJsonValue& value :
        {json["error"_L1]["message"_L1], json["error"_L1], json["message"_L1], json["detail"_L1]}) {
        if (value.isString())
            return value.toString();
    }
    return body.trimmed().startsWith('<') ? QString() : QString::fromUtf8(body);
}

struct ApiErrorText {
    Q_DECLARE_TR_FUNCTIONS(ApiError)
public:
    static Error of(ApiKind kind);
};

Error ApiErrorText::of(ApiKind kind)
{
    const QString later = tr("Try again in a moment.");
    const QString endpoint = tr("Check the endpoint in Settings.");
    const QString afresh = tr("Start a new conversation.");
    switch (kind) {
    case ApiKind::Configuration:
        return {tr("The connection to Claude is not set up."), tr("Correct it in Settings."),
            Error::Kind::BadInput};
    case ApiKind::Authentication:
        return {tr("The API key was not accepted."), tr("Enter a valid key in Settings.")};
    case ApiKind::WorkspaceRequired:
        return {tr("This key needs a workspace id."), tr("Enter the workspace id in Settings.")};
    case ApiKind::Billing:
        return {tr("The account has no credit, or a payment problem."),
            tr("Check billing in the Claude Console.")};
    case ApiKind::SpendLimit:
        return {tr("The account has reached its spending limit."),
            tr("Raise the limit in the Claude Console, or wait until it resets.")};
    case ApiKind::Permission:
        return {tr("This key is not allowed to make the request."),
            tr("Check the key, the workspace id and the model in Settings.")};
    case ApiKind::ModelNotFound:
        return {tr("The model is not available."), tr("Choose another model in Settings.")};
    case ApiKind::NotFound:
        return {tr("The server does not know this address or model."),
            tr("Check the endpoint and the model in Settings.")};
    case ApiKind::RateLimit:
        return {tr("The account's rate limit was reached."), later};
    case ApiKind::Overloaded:
        return {tr("Claude is overloaded."), later};
    case ApiKind::PromptTooLong:
        return {tr("The conversation is too long for the model."), afresh};
    case ApiKind::RequestTooLarge:
        return {tr("The request is larger than the server accepts."), afresh};
    case ApiKind::ThinkingSignature:
        return {tr("Claude's earlier thinking no longer matches the conversation."), afresh};
    case ApiKind::OutputLimit:
    case ApiKind::UnsupportedParameter:
        return {tr("The server does not support an option of the request."),
            tr("Choose another model or endpoint in Settings.")};
    case ApiKind::ImageRejected:
        return {tr("The server refused an image in the conversation."), afresh};
    case ApiKind::InvalidRequest:
        return {tr("The server refused the request."),
            tr("If it happens again, start a new conversation.")};
    case ApiKind::Redirect:
        return {tr("The server redirects elsewhere, and the key is not sent there."), endpoint};
    case ApiKind::Certificate:
        return {tr("No trusted, encrypted connection could be made."),
            tr("Check the endpoint, the clock and the system's certificates.")};
    case ApiKind::Proxy:
        return {
            tr("The proxy did not pass the request on."), tr("Check the system's proxy settings.")};
    case ApiKind::Network:
        return {tr("The connection to Claude failed."),
            tr("Check the network and the endpoint, then try again.")};
    case ApiKind::BadResponse:
        return {tr("The server's answer could not be read."), endpoint};
    case ApiKind::Unrecorded:
        return {tr("The request was not sent, because it could not be recorded.")};
    case ApiKind::Server:
        break;
    }
    return {tr("The server failed to answer."), later};
}

} // namespace

ApiError ApiError::fromResponse(int status, const QByteArray& body)
{
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    const QJsonValue inner = json["error"_L1];
    ApiError error;
    error.status = status;
    error.message = shortened(messageIn(json, body).simplified(), maxServerMessage);
    error.requestId = json["request_id"_L1].toString();
    error.kind = kindOfResponse(status == 200 ? statusOfType(inner["type"_L1].toString()) : status,
        error.message, inner["details"_L1]["error_code"_L1].toString());
    error.retryable = error.kind == Kind::RateLimit || error.kind == Kind::Overloaded
        || error.kind == Kind::Server;
    if (error.kind == Kind::UnsupportedParameter)
        error.feature = featureNamedIn(error.message);

    static const QRegularExpression place(uR"(messages\.(\d+)\.content\.(\d+))"_s);
    if (const auto match = place.match(error.message); match.hasMatch()) {
        error.messageIndex = match.captured(1).toInt();
        error.blockIndex = match.captured(2).toInt();
    }
    static const QRegularExpression maximum(uR"(> (\d+))"_s);
    if (error.kind == Kind::PromptTooLong || error.kind == Kind::OutputLimit)
        error.limit = maximum.match(error.message).captured(1).toInt();
    return error;
}

Error ApiError::toError() const
{
    Error error = ApiErrorText::of(kind);
    if (kind == Kind::Unrecorded) {
        error.remedy = message;
        return error;
    }
    if (kind == Kind::Configuration && !message.isEmpty()) {
        error.message = message;
        return error;
    }
    QStringList details{message, status > 200 ? ApiErrorText::tr("HTTP %1").arg(status) : QString(),
        shortened(requestId, 80)};
    details.removeAll(QString());
    if (!details.isEmpty())
        error.message += u" (%1)"_s.arg(details.join(u" · "_s));
    return error;
}

} // namespace assay
