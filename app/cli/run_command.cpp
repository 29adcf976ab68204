#include "cli/conversation_command.h"

#include <QFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class RunCommand : public ConversationCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addPositionalArgument(
            u"SCRIPT.py"_s, tr("The Python to run, or - for standard input."));
        ConversationCommand::declare(parser);
    }

private:
    Result<> prepare(const QCommandLineParser& parser) override
    {
        const QString path = parser.positionalArguments().first();
        QFile file(path);
        if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly)
                           : file.open(QIODevice::ReadOnly)))
            return badInput(tr("%1 could not be read: %2.").arg(path, file.errorString()));
        // Enough to tell that a script is too long, however long it is.
        const QByteArray bytes = file.read(4 * (maxMessageLength + 1));
        QStringDecoder decoder(
            QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
            QStringDecoder::Flag::Stateless);
        m_code = decoder(bytes);
        if (m_code.size() > maxMessageLength)
            return badInput(tr("%1 is longer than the limit of %2 characters.")
                    .arg(path, QLocale().toString(maxMessageLength)));
        if (decoder.hasError() || m_code.contains(QChar()))
            return badInput(tr("%1 is not UTF-8 text.").arg(path));
        if (m_code.trimmed().isEmpty())
            return badInput(tr("%1 is empty.").arg(path));
        return {};
    }

    Result<> act(Conversation& target) override { return target.runCode(u"python"_s, m_code); }

    void follow(int /*row*/, const Item& item) override
    {
        const QList<Output>& outputs = item.step.liveOutputs;
        for (; m_shownOutputs < outputs.size(); ++m_shownOutputs, m_shownLength = 0) {
            const Output& output = outputs[m_shownOutputs];
            const QString fresh = output.text.mid(std::exchange(m_shownLength, output.text.size()));
            if (output.kind == Output::Kind::Stderr)
                printError(fresh);
            else if (output.kind == Output::Kind::Stdout)
                print(fresh);
            else if (output.kind != Output::Kind::Image && !fresh.isEmpty())
                print(fresh + u'\n');
            // The last one may still grow.
            if (m_shownOutputs + 1 == outputs.size())
                break;
        }
    }

    ExitStatus conclude(const QList<Item>& /*items*/, const QJsonArray& steps) override
    {
        const Step unstarted{
            .record = {.code = m_code, .result = {.status = StepResult::Status::Cancelled}}};
        const QJsonObject step = steps.isEmpty() ? *stepJson(unstarted) : steps.first().toObject();
        if (m_asJson) {
            printJson(step);
        } else {
            for (const QJsonValue warning : step[u"warnings"].toArray()) {
                // Those about rows were printed as the step finished.
                if (warning[u"kind"] == u"python"_s)
                    printError(tr("Warning: %1").arg(warning[u"message"].toString()) + u'\n');
            }
            if (step[u"error"].isString())
                printError(step[u"error"].toString() + u'\n');
        }
        return step[u"status"] == u"ok"_s ? Done : WorkFailed;
    }

    QString m_code;
    qsizetype m_shownOutputs = 0;
    qsizetype m_shownLength = 0;
};

} // namespace

std::unique_ptr<Command> makeRunCommand()
{
    return std::make_unique<RunCommand>();
}

} // namespace assay::cli
