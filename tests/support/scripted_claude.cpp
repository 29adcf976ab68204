#include "support/scripted_claude.h"

#include "support/suite.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay::test {
namespace {

QJsonArray arrayOf(const QList<QJsonObject>& objects)
{
    QJsonArray array;
    for (const QJsonObject& object : objects)
        array.append(object);
    return array;
}

QList<QJsonObject> objectsOf(const QJsonValue& array)
{
    QList<QJsonObject> objects;
    for (const QJsonValue& value : array.toArray())
        objects.append(value.toObject());
    return objects;
}

} // namespace

namespace script {

QJsonObject text(const QString& text)
{
    return {{u"type"_s, u"text"_s}, {u"text"_s, text}};
}

QJsonObject thinking(const QString& text)
{
    return {{u"type"_s, u"thinking"_s}, {u"thinking"_s, text}};
}

QJsonObject toolUse(const QString& name, const QJsonObject& input)
{
    return {{u"type"_s, u"tool_use"_s}, {u"name"_s, name}, {u"input"_s, input}};
}

QJsonObject runPython(const QString& code, const QString& title)
{
    QJsonObject input{{u"code"_s, code}};
    if (!title.isEmpty())
        input["title"_L1] = title;
    return toolUse(u"run_python"_s, input);
}

QJsonObject rawToolUse(const QString& name, const QString& json, bool cut)
{
    return {{u"type"_s, u"tool_use"_s}, {u"name"_s, name}, {u"raw_input"_s, json}, {u"cut"_s, cut}};
}

QJsonObject reply(const QList<QJsonObject>& blocks, const QJsonObject& options)
{
    QJsonObject scripted = options;
    scripted["content"_L1] = arrayOf(blocks);
    return scripted;
}

QJsonObject answer(const QString& text)
{
    return reply({script::text(text)});
}

QJsonObject httpError(
    int status, const QString& type, const QString& message, const QJsonObject& headers)
{
    return {{u"status"_s, status}, {u"headers"_s, headers},
        {u"error"_s, QJsonObject{{u"type"_s, type}, {u"message"_s, message}}}};
}

} // namespace script

ScriptedClaude::ScriptedClaude(const QJsonObject& options)
    : m_previousUrl(qgetenv("ANTHROPIC_BASE_URL"))
{
    m_process.setWorkingDirectory(sourceDir() + u"/tests"_s);
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(sourceDir() + u"/build/runtime/bin/python"_s,
        {u"-B"_s, u"-m"_s, u"support.claude_server"_s,
            QString::fromUtf8(QJsonDocument(options).toJson(QJsonDocument::Compact))});
    m_url = QString::fromUtf8(readLine().trimmed());
    qputenv("ANTHROPIC_BASE_URL", m_url.toUtf8());
}

ScriptedClaude::~ScriptedClaude()
{
    qputenv("ANTHROPIC_BASE_URL", m_previousUrl);
    m_process.closeWriteChannel();
    m_process.waitForFinished(patienceMs);
}

QString ScriptedClaude::key()
{
    return u"scripted-test-key"_s;
}

void ScriptedClaude::enqueue(const QList<QJsonObject>& replies)
{
    call(u"enqueue"_s, arrayOf(replies));
}

void ScriptedClaude::configure(const QJsonObject& options)
{
    call(u"configure"_s, options);
}

void ScriptedClaude::reset()
{
    call(u"reset"_s);
}

QList<QJsonObject> ScriptedClaude::requests()
{
    return objectsOf(call(u"requests"_s));
}

QByteArrayList ScriptedClaude::bodies()
{
    QByteArrayList bodies;
    for (const QJsonValue body : call(u"bodies"_s).toArray())
        bodies.append(QByteArray::fromBase64(body.toString().toLatin1()));
    return bodies;
}

QList<QJsonObject> ScriptedClaude::exchanges()
{
    return objectsOf(call(u"exchanges"_s));
}

QStringList ScriptedClaude::rejections()
{
    return call(u"rejections"_s).toVariant().toStringList();
}

int ScriptedClaude::stalled()
{
    return call(u"stalled"_s).toInt();
}

void ScriptedClaude::release()
{
    call(u"release"_s);
}

QJsonValue ScriptedClaude::call(const QString& command, const QJsonValue& argument)
{
    const QJsonObject line{{u"command"_s, command}, {u"argument"_s, argument}};
    m_process.write(QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n');
    return QJsonDocument::fromJson(readLine()).object().value("result"_L1);
}

QByteArray ScriptedClaude::readLine()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(patienceMs))
            qFatal("The scripted Claude server is gone: %s", qPrintable(m_process.errorString()));
    }
    return m_process.readLine();
}

} // namespace assay::test
