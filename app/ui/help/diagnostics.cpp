#include "ui/help/diagnostics.h"

#include "agent/event_kinds.h"
#include "core/log.h"
#include "core/version.h"

#include <QDir>
#include <QGuiApplication>
#include <QMetaEnum>
#include <QScreen>
#include <QThread>
#include <Qsci/qsciglobal.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

void logEvent(const Event& event)
{
    QStringList facts{event.kind};
    if (event.kind == kinds::turnEnded)
        facts.append(TurnEnd::fromJson(event.data).outcomeName());
    if (const QJsonObject json = event.data[u"record"].toObject(); !json.isEmpty()) {
        const StepRecord record = StepRecord::fromJson(json);
        facts += {record.profileId, record.result.statusName(), limitName(record.result.limit),
            u"%1 s %2 MB"_s.arg(record.result.seconds).arg(qRound(record.result.peakMb))};
        if (record.result.variablesLost)
            facts.append(u"restarted"_s);
    }
    qCInfo(activityLog).noquote() << facts.join(u' ');
}

template <typename Enum> QString enumName(Enum value)
{
    return QString::fromLatin1(QMetaEnum::fromType<Enum>().valueToKey(static_cast<int>(value)));
}

QString sandboxState(const Services& services, Conversation* conversation)
{
    if (!services.runtime)
        return u"runtime or helper missing"_s;
    if (conversation && conversation->kernel().problem())
        return u"cannot start"_s;
    const Protection protection = conversation ? conversation->kernel().protection() : Protection();
    return protection.isActive() ? protection.backend + u": "_s + protection.mechanisms.join(u' ')
                                 : u"not running"_s;
}

} // namespace

QString logDir(const Paths& paths)
{
    return paths.cache + u"/logs"_s;
}

void logActivityOf(OpenProject& project)
{
    qCInfo(activityLog) << "project opened with" << project.tables().tables().size() << "tables";
    QObject::connect(&project.tables(), &TableLibrary::imported, &project, [](const Table& table) {
        qCInfo(activityLog) << "imported" << table.sourceSize << "bytes," << table.columns.size()
                            << "columns," << table.notices.size() << "notices";
    });
    QObject::connect(&project.tables(), &TableLibrary::failed, &project, [](const Error& error) {
        qCInfo(activityLog) << "import failed, kind" << static_cast<int>(error.kind);
    });
    QObject::connect(
        &project, &OpenProject::conversationOpened, &project, [](Conversation* conversation) {
            QObject::connect(&conversation->journal(), &Journal::appended, conversation, logEvent);
        });
}

QList<std::pair<QString, QString>> componentVersions(const Services& services)
{
    QList<std::pair<QString, QString>> versions{{u"Assay"_s, version()},
        {u"Qt"_s, QString::fromLatin1(qVersion())},
        {u"QScintilla"_s, QString::fromLatin1(QSCINTILLA_VERSION_STR)}};
    if (!services.runtime)
        return versions;
    const QDir lib(services.runtime->runtimeDir + u"/lib"_s);
    const QString python = lib.entryList({u"python3.*"_s}, QDir::Dirs | QDir::NoSymLinks).value(0);
    versions.append({u"Python"_s, python.mid("python"_L1.size())});
    const QDir packages(lib.filePath(python + u"/site-packages"_s));
    for (const auto name : {"pandas"_L1, "numpy"_L1, "duckdb"_L1, "pyarrow"_L1, "matplotlib"_L1,
             "seaborn"_L1, "scipy"_L1, "statsmodels"_L1, "scikit_learn"_L1}) {
        for (const QFileInfo& folder :
            packages.entryInfoList({name + u"-*.dist-info"_s}, QDir::Dirs))
            versions.append(
                {QString(name).replace(u'_', u'-'), folder.completeBaseName().section(u'-', 1)});
    }
    return versions;
}

QString diagnosticsText(const Services& services, Conversation* conversation)
{
    const Connection& connection = services.client.connection();
    const QString model = wantedModel(services.settings);
    const QScreen* screen = QGuiApplication::primaryScreen();
    auto facts = componentVersions(services);
    facts += {
        {u"System"_s,
            u"%1, %2 %3, %4, %5 cores"_s.arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(),
                QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture(),
                QString::number(QThread::idealThreadCount()))},
        {u"Display"_s,
            u"%1, %2x%3 at %4"_s.arg(QGuiApplication::platformName())
                .arg(screen->size().width())
                .arg(screen->size().height())
                .arg(screen->devicePixelRatio())},
        {u"Locale"_s, QLocale().name()},
        {u"Sandbox"_s, sandboxState(services, conversation)},
        {u"Key"_s, enumName(services.keys.state()) + u", "_s + enumName(services.keys.location())},
        {u"Endpoint"_s, connection.baseUrl.isEmpty() ? u"default"_s : u"custom"_s},
        // The field takes any text, even a key pasted by mistake.
        {u"Model"_s,
            model.isEmpty() ? u"automatic"_s
                            : (model.startsWith(u"claude-") ? model : u"custom"_s)},
    };
    QStringList lines;
    for (const auto& [name, value] : facts)
        lines.append(name + u": "_s + value);
    lines += {QString(), u"Recent activity:"_s};
    return (lines + LogFile::recentActivity(logDir(services.paths), 100)).join(u'\n') + u'\n';
}

} // namespace assay
