#include "core/settings.h"

#include <QJsonDocument>
#include <QSettings>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int settingsVersion = 1;

/// In the order of Settings::Theme.
QStringList themeNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Settings::Settings(const Paths& paths, QObject* parent)
    : QObject(parent)
    , m_folder(paths.config)
    , m_file(std::make_unique<QSettings>(paths.config + u"/settings.ini"_s, QSettings::IniFormat))
{
}

Settings::~Settings() = default;

QString Settings::endpoint() const
{
    return text("claude/endpoint");
}

void Settings::setEndpoint(const QString& endpoint)
{
    change("claude/endpoint", endpoint);
}

QString Settings::workspaceId() const
{
    return text("claude/workspace_id");
}

void Settings::setWorkspaceId(const QString& id)
{
    change("claude/workspace_id", id);
}

QString Settings::model() const
{
    return text("claude/model");
}

void Settings::setModel(const QString& id)
{
    change("claude/model", id);
}

QString Settings::effort() const
{
    const QString level = text("claude/effort");
    return effortLevels().contains(level) ? level : QString();
}

void Settings::setEffort(const QString& effort)
{
    change("claude/effort", effort);
}

QStringList Settings::effortLevels()
{
    return {u"low"_s, u"medium"_s, u"high"_s, u"xhigh"_s, u"max"_s};
}

Settings::Theme Settings::theme() const
{
    const qsizetype index = themeNames().indexOf(text("appearance/theme"));
    return index < 0 ? Theme::System : static_cast<Theme>(index);
}

void Settings::setTheme(Theme theme)
{
    change("appearance/theme", themeNames().at(static_cast<int>(theme)));
}

QString Settings::language() const
{
    return text("appearance/language");
}

void Settings::setLanguage(const QString& code)
{
    change("appearance/language", code);
}

QString Settings::defaultProfile() const
{
    const QString id = text("sandbox/default_profile");
    return id.isEmpty() ? u"standard"_s : id;
}

void Settings::setDefaultProfile(const QString& id)
{
    change("sandbox/default_profile", id);
}

QJsonObject Settings::customProfile() const
{
    return object("sandbox/custom_profile");
}

void Settings::setCustomProfile(const QJsonObject& profile)
{
    change("sandbox/custom_profile", profile);
}

QJsonObject Settings::container() const
{
    return object("sandbox/container");
}

void Settings::setContainer(const QJsonObject& container)
{
    change("sandbox/container", container);
}

QJsonObject Settings::servers() const
{
    return object("sandbox/servers");
}

void Settings::setServers(const QJsonObject& servers)
{
    change("sandbox/servers", servers);
}

bool Settings::allowDownloads() const
{
    return text("outside/downloads") == "true"_L1;
}

void Settings::setAllowDownloads(bool allow)
{
    change("outside/downloads", allow ? u"true"_s : u"false"_s);
}

bool Settings::webSearch() const
{
    return text("outside/web_search") == "true"_L1;
}

void Settings::setWebSearch(bool on)
{
    change("outside/web_search", on ? u"true"_s : u"false"_s);
}

bool Settings::allowInstallRequests() const
{
    return text("packages/allow_requests") != "false"_L1;
}

void Settings::setAllowInstallRequests(bool allow)
{
    change("packages/allow_requests", allow ? u"true"_s : u"false"_s);
}

int Settings::stepCap() const
{
    return number("limits/step_cap", 1, maxStepCap, defaultStepCap);
}

void Settings::setStepCap(int steps)
{
    change("limits/step_cap", QString::number(std::clamp(steps, 1, maxStepCap)));
}

bool Settings::approveSteps() const
{
    return text("limits/approve_steps") == "true"_L1;
}

void Settings::setApproveSteps(bool approve)
{
    change("limits/approve_steps", approve ? u"true"_s : u"false"_s);
}

double Settings::spendingCap() const
{
    const double dollars = text("limits/spending_cap").toDouble();
    return std::isfinite(dollars) && dollars > 0 ? dollars : 0;
}

void Settings::setSpendingCap(double dollars)
{
    change("limits/spending_cap", QString::number(dollars, 'g', 12));
}

int Settings::requestsPerMinute() const
{
    return number("limits/requests_per_minute", 0, maxRequestsPerMinute, 0);
}

void Settings::setRequestsPerMinute(int requests)
{
    change("limits/requests_per_minute",
        QString::number(std::clamp(requests, 0, maxRequestsPerMinute)));
}

QByteArray Settings::windowState(const QString& name) const
{
    const QByteArray encoded = m_file->value(u"window/"_s + name).toString().toLatin1();
    const auto state
        = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
    return state ? *state : QByteArray();
}

void Settings::setWindowState(const QString& name, const QByteArray& state)
{
    store(u"window/"_s + name, QString::fromLatin1(state.toBase64()));
}

QString Settings::text(const char* key) const
{
    return m_file->value(QLatin1StringView(key)).toString().trimmed();
}

QJsonObject Settings::object(const char* key) const
{
    return QJsonDocument::fromJson(text(key).toUtf8()).object();
}

int Settings::number(const char* key, int lowest, int highest, int fallback) const
{
    bool isNumber = false;
    const int value = text(key).toInt(&isNumber);
    return isNumber && value >= lowest && value <= highest ? value : fallback;
}

void Settings::store(const QString& key, const QString& value)
{
    // Without the folder the value still holds until the app closes.
    if (const auto folder = makePrivateDir(m_folder); !folder)
        qWarning("%s", qUtf8Printable(folder.error().text()));
    if (text("assay/version").toInt() < settingsVersion)
        m_file->setValue("assay/version"_L1, settingsVersion);
    m_file->setValue(key, value);
}

void Settings::change(const char* key, const QString& value)
{
    if (text(key) == value.trimmed())
        return;
    store(QString::fromLatin1(key), value.trimmed());
    emit changed();
}

void Settings::change(const char* key, const QJsonObject& value)
{
    change(key, QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact)));
}

} // namespace assay
