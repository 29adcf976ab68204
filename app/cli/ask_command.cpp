#include "agent/tracing/tracer.h"
#include "cli/conversation_command.h"
#include "cli/privacy_options.h"

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

QString statusOf(TurnEnd::Outcome outcome)
{
    if (outcome == TurnEnd::Outcome::Done)
        return u"ok"_s;
    return outcome == TurnEnd::Outcome::Cancelled ? u"cancelled"_s : u"error"_s;
}

QJsonObject actionJson(const Action& action)
{
    QJsonObject json = action.outcomeJson();
    json[u"tool"] = action.tool;
    json[u"input"] = action.input;
    return json;
}

class AskCommand : public ConversationCommand {
    Q_DECLARE_TR_FUNCTIONS(AskCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addPositionalArgument(u"QUESTION"_s, tr("What you want to know, in quotes."));
        parser.addOption({u"continue"_s,
            tr("Go on with the project's latest conversation, variables included.")});
        PrivacyOptions::declare(parser);
        ConversationCommand::declare(parser);
    }

private:
    Result<> prepare(const QCommandLineParser& parser) override
    {
        m_continues = parser.isSet(u"continue"_s);
        m_needsProfiles = true;
        m_question = parser.positionalArguments().first();
        if (m_question.trimmed().isEmpty())
            return badInput(tr("The question is empty."));
        return PrivacyOptions::parse(parser).map([this](const PrivacyOptions& options) {
            m_privacy = options;
            m_warmsKernel = !options.hidesColumns();
        });
    }

    void whenReady(std::function<void()> proceed) override
    {
        if (const QString warning = endpointWarning(m_services.client.connection().baseUrl);
            !warning.isEmpty())
            printError(u"assay: "_s + warning + u'\n');
        KeyStore& keys = m_services.keys;
        connect(&keys, &KeyStore::loaded, this, [this, &keys, proceed = std::move(proceed)] {
            if (keys.state() == KeyStore::State::Available)
                return proceed();
            fail({keys.state() == KeyStore::State::Locked
                    ? tr("Your Claude key is in a passphrase-protected file, which only the window "
                         "unlocks.")
                    : tr("There is no Claude key."),
                tr("Set ANTHROPIC_API_KEY, or save a key to the keychain in Settings."),
                Error::Kind::BadInput});
        });
        keys.load();
    }

    Result<> act(Conversation& target) override
    {
        return m_privacy.apply(project(), target, imported()).and_then([&] {
            m_target = &target;
            if (target.disclosure().schemaOnly)
                m_blobs = &target.blobs();
            PrivacyOptions::announce(project(), target, m_question);
            return target.ask(m_question);
        });
    }

    /// Only the conclusion is the result. Until a reply ends nobody knows whether it is that, so
    /// text is printed reply by reply.
    void follow(int row, const Item& item) override
    {
        if (row <= m_lastShownRow || item.isStreaming())
            return;
        if (item.kind == Item::Kind::Answer && !item.concludes) {
            printError(item.text.trimmed() + u'\n');
            m_lastShownRow = row;
        } else if (item.kind == Item::Kind::Action) {
            printAction(row, item.action);
        } else if (item.step.state == Step::State::Finished) {
            printError(
                u"[%1] %2\n"_s.arg(item.step.record.result.statusName(), stepLabel(item.step)));
            if (m_blobs)
                printOutputs(item.step);
            m_lastShownRow = row;
        }
    }

    /// Several may run at once, and end in any order.
    void printAction(int row, const Action& action)
    {
        if (action.isOpen() || m_shownActions.contains(row))
            return;
        m_shownActions.insert(row);
        printError(
            u"[%1] %2 %3"_s.arg(action.stateName(), action.verb(), action.subject()).trimmed()
            + u'\n');
        if (action.state == Action::State::Failed && !action.message.isEmpty())
            printError(action.message + u'\n');
    }

    /// In schema-only mode the answer has no figures, so the steps' output is the result.
    void printOutputs(const Step& step) const
    {
        for (const Output& output : loadOutputs(step.record.outputs, *m_blobs)) {
            const QString text = output.text.endsWith(u'\n') ? output.text : output.text + u'\n';
            if (output.kind == Output::Kind::Stderr)
                printError(text);
            else if (output.kind != Output::Kind::Image)
                print(text);
        }
        if (const QString& traceback = step.record.result.error.traceback; !traceback.isEmpty())
            printError(traceback + u'\n');
    }

    /// Their spans count from the start of the whole answer.
    QList<Figure> figuresOf(const QList<Item>& own) const
    {
        if (!m_target)
            return {};
        const QList<Item>& all = m_target->transcript().items();
        Tracer tracer(m_target->blobs(), projectNotes(m_target->project()));
        QList<Figure> figures;
        qsizetype offset = 0;
        for (int row = int(all.size() - own.size()); row >= 0 && row < all.size(); ++row) {
            if (!all[row].concludes || all[row].kind != Item::Kind::Answer)
                continue;
            const QString text = all[row].text.trimmed();
            for (Figure figure : tracer.trace(all, row)) {
                figure.span.start += int(offset - all[row].text.indexOf(text));
                figures.append(figure);
            }
            offset += text.size() + 2;
        }
        return figures;
    }

    ExitStatus conclude(const QList<Item>& items, const QJsonArray& steps) override
    {
        QStringList parts;
        QJsonArray actions;
        Plan plan;
        QList<WebPage> sources;
        for (const Item& item : items) {
            if (item.concludes && item.kind == Item::Kind::Answer) {
                parts.append(item.text.trimmed());
                sources += item.sources;
            } else if (item.kind == Item::Kind::Action) {
                actions.append(actionJson(item.action));
            } else if (item.kind == Item::Kind::Plan) {
                plan = item.plan;
            }
        }
        const QString answer = parts.join(u"\n\n");
        const TurnEnd& end = items.last().end;
        const QString message = end.message();
        const QList<Figure> figures = figuresOf(items);
        if (m_asJson) {
            QJsonArray listed;
            for (const Figure& figure : figures)
                listed.append(figure.toJson());
            QJsonObject usage = end.spending.usage.toJson();
            usage[u"cost_usd"]
                = end.spending.hasUnknownPrice ? QJsonValue() : end.spending.knownDollars;
            printJson({{u"status"_s, statusOf(end.outcome)}, {u"outcome"_s, end.outcomeName()},
                {u"answer"_s, answer}, {u"error"_s, message.isEmpty() ? QJsonValue() : message},
                {u"steps"_s, steps}, {u"figures"_s, listed}, {u"usage"_s, usage},
                {u"actions"_s, actions}, {u"plan"_s, plan.toJson()},
                {u"sources"_s, pagesToJson(sources)}});
        } else if (!answer.isEmpty()) {
            print(answer + u'\n');
            if (const QString remark = untracedRemark(figures); !remark.isEmpty())
                printError(remark + u'\n');
        }
        if (!message.isEmpty())
            printError(u"assay: "_s + message + u'\n');
        return end.outcome == TurnEnd::Outcome::Done ? Done : WorkFailed;
    }

    QString m_question;
    const Conversation* m_target = nullptr;
    PrivacyOptions m_privacy;
    const BlobStore* m_blobs = nullptr; ///< Set when the output of steps is to be printed.
    int m_lastShownRow = -1;
    QSet<int> m_shownActions;
};

} // namespace

std::unique_ptr<Command> makeAskCommand()
{
    return std::make_unique<AskCommand>();
}

} // namespace assay::cli
