#include "execution/servers.h"

#include "core/paths.h"
#include "core/settings.h"
#include "core/version.h"
#include "execution/child_process.h"
#include "execution/runtime_policy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcessEnvironment>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int serversVersion = 1;

bool fitsPattern(const QString& text, const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

QJsonObject storedServers(const Settings& settings)
{
    return settings.servers().value(u"servers").toObject();
}

void storeServers(const QJsonObject& servers, Settings& settings)
{
    settings.setServers({{u"version"_s, serversVersion}, {u"servers"_s, servers}});
}

/// File names must mean the same at both ends, whatever their locales.
QStringList remoteArguments(const Runtime& runtime, const QString& part)
{
    return {u"-I"_s, u"-B"_s, u"-Xutf8"_s, runtime.pythonDir + u"/run.py"_s, part};
}

QJsonObject runtimeFolders(const Runtime& runtime)
{
    return {{u"runtime_dir"_s, runtime.runtimeDir}, {u"python_dir"_s, runtime.pythonDir}};
}

} // namespace

Server Server::fromJson(const QString& name, const QJsonObject& json)
{
    return {name, json[u"host"].toString(), json[u"user"].toString(), json[u"port"].toInt(),
        json[u"identity"].toString(), json[u"config"].toString(), json[u"assay"].toString(),
        json[u"host_key"].toString()};
}

QJsonObject Server::toJson() const
{
    return {{u"host"_s, host}, {u"user"_s, user}, {u"port"_s, port}, {u"identity"_s, identity},
        {u"config"_s, config}, {u"assay"_s, assay}, {u"host_key"_s, hostKey}};
}

Result<> Server::validate() const
{
    if (!fitsPattern(name, uR"([\p{L}\p{N}][\p{L}\p{N}._-]{0,39})"_s)) {
        return badInput(tr("A server's name has up to 40 letters, digits, dots, hyphens and "
                           "underscores, and starts with a letter or a digit."));
    }
    if (!fitsPattern(host, uR"([\w:][\w.:-]{0,252})"_s))
        return badInput(tr("The host must be a name or an IP address, with nothing else."));
    if (!fitsPattern(user, uR"((\w[\w.@-]{0,127})?)"_s))
        return badInput(tr("“%1” is not a user name.").arg(user));
    if (port < 0 || port > 65535)
        return badInput(tr("The port must be a number from 1 to 65535."));
    // ssh expands these, or takes them for quotes or patterns.
    for (const QString& file : {identity, config}) {
        if (!fitsPattern(file, uR"((~?/[^\p{C}"'\\%$*?\[\]]{1,1000})?)"_s)) {
            return badInput(tr("The path “%1” must start with / or ~/, and hold none of these: %2")
                    .arg(file, uR"(" ' \ % $ * ? [ ])"_s));
        }
    }
    if (!fitsPattern(assay, uR"((~?/[\w./+@-]{1,1000})?)"_s)) {
        return badInput(tr("The path of assay on the server must start with / or ~/, and hold only "
                           "letters from A to Z, digits and these: %1")
                .arg(u"/ . _ - + @"_s));
    }
    if (!fitsPattern(hostKey, uR"(([a-z][\w.@-]{1,80} [A-Za-z0-9+/=]{1,4000})?)"_s))
        return badInput(tr("The stored host key is damaged. Remove the server and add it again."));
    return {};
}

Backend Server::backend() const
{
    return {u"ssh:"_s + name, toJson()};
}

QString Server::address() const
{
    const QString place = port == 0 ? host
        : host.contains(u':')       ? u"[%1]:%2"_s.arg(host).arg(port)
                                    : u"%1:%2"_s.arg(host).arg(port);
    return user.isEmpty() ? place : user + u'@' + place;
}

QJsonObject Server::describe(const Runtime& runtime) const
{
    QJsonObject json = toJson();
    json.insert(u"name"_s, name);
    json.insert(u"version"_s, version());
    json.insert(u"state_dir"_s, Paths::fromEnvironment().cache + u"/servers"_s);
    json.insert(u"own"_s, runtimeFolders(runtime));
    return json;
}

QStringList serverNames(const Settings& settings)
{
    return storedServers(settings).keys();
}

QJsonObject serverNamed(const QString& name, const Settings& settings)
{
    return storedServers(settings).value(name).toObject();
}

Result<> saveServer(const Server& server, Settings& settings)
{
    return server.validate().map([&] {
        QJsonObject servers = storedServers(settings);
        servers.insert(server.name, server.toJson());
        storeServers(servers, settings);
    });
}

void dropServer(const QString& name, Settings& settings)
{
    QJsonObject servers = storedServers(settings);
    servers.remove(name);
    storeServers(servers, settings);
}

Result<Launch> launchOnServer(const Backend& backend, const Runtime& runtime, Launch launch)
{
    if (backend.settings.isEmpty()) {
        return badInput(Server::tr("There is no server named “%1”.").arg(backend.name()),
            Server::tr("Add it in Settings, or choose another place to run code."));
    }
    const Server server = Server::fromJson(backend.name(), backend.settings);
    if (const Result<> valid = server.validate(); !valid)
        return errorOf(valid);

    // The server puts its own runtime where this one's is taken out.
    QJsonObject& policy = launch.policy;
    const QJsonObject own = runtimePolicy(runtime);
    for (const QString& field : own.keys()) {
        const QJsonArray list = policy.take(field).toArray();
        if (own[field].isArray()) {
            policy.insert(field,
                QJsonArray::fromVariantList(list.toVariantList().mid(own[field].toArray().size())));
        }
    }
    policy.insert(u"shared"_s, QJsonArray());
    policy.insert(u"proxy"_s, QString());
    policy.insert(u"server"_s, server.describe(runtime));

    // None of it is sent.
    const QStringList environment = environmentWithoutKeys().toStringList();
    return Launch{runtime.python, remoteArguments(runtime, u"bridge"_s), environment, policy};
}

QStringList hostCommand(const Runtime& runtime, const QString& cacheDir)
{
    QJsonObject told = runtimeFolders(runtime);
    told.insert(u"version"_s, version());
    told.insert(u"python"_s, runtime.pythonTag());
    const QJsonObject installed{{u"told"_s, told}, {u"launcher"_s, runtime.launcher},
        {u"policy"_s, runtimePolicy(runtime)}, {u"cache"_s, cacheDir + u"/served"_s}};
    return QStringList{runtime.python} + remoteArguments(runtime, u"host"_s)
        << QString::fromUtf8(QJsonDocument(installed).toJson(QJsonDocument::Compact));
}

} // namespace assay
