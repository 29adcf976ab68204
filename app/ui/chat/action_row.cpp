#include "ui/chat/action_row.h"

#include "agent/conversation.h"
#include "agent/tool_declarations.h"
#include "core/text.h"
#include "ui/chat/changed_files.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/console_view.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/spinner.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int mostDiffLines = 24;

QString withLinePrefix(QChar prefix, QString text)
{
    if (text.endsWith(u'\n'))
        text.chop(1);
    return text.isEmpty() ? text : prefix + text.replace(u'\n', u'\n' + QString(prefix)) + u'\n';
}

/// What was changed or, before it has run, what Claude asks for.
QString diffOf(const Action& action)
{
    const QJsonObject& input = action.input;
    if (action.state == Action::State::Done) {
        const QString diff = action.facts[u"diff"].toString();
        // The card's first line names the file.
        return diff.startsWith(u"--- ") ? diff.section(u'\n', 2) : diff;
    }
    if (action.tool == tools::writeFile)
        return withLinePrefix(u'+', input[u"content"].toString());
    return withLinePrefix(u'-', input[u"old_text"].toString())
        + withLinePrefix(u'+', input[u"new_text"].toString());
}

QWidget* makeCodePart(CodeView::Language language, QString text, const char* objectName)
{
    auto* view = new CodeView(language);
    view->setObjectName(objectName);
    view->setLineRange(1, mostDiffLines);
    if (text.endsWith(u'\n'))
        text.chop(1);
    view->setCode(text);
    return view;
}

QWidget* withCardMargins(QWidget* content)
{
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    column->addWidget(content);
    return holder;
}

} // namespace

ActionRow::ActionRow(Conversation& conversation)
    : Row(conversation)
    , m_verb(new Label({}, TextRole::Strong))
    , m_subject(new Label({}, TextRole::Code, Color::Muted))
    , m_persistent(new Pill(tr("Persistent"), Pill::Tone::Muted))
    , m_spinner(new Spinner)
    , m_status(new Label({}, TextRole::Small, Color::Muted))
    , m_files(new ChangedFiles)
    , m_problem(new Banner(Banner::Tone::Warning))
{
    auto* card = new Card;
    bareLayout<QVBoxLayout>(0, this)->addWidget(card);
    m_cardLayout = bareLayout<QVBoxLayout>(0, card);
    m_cardLayout->addWidget(makeHeader());
    m_cardLayout->addWidget(m_files);
    m_cardLayout->addWidget(m_problem);
    m_problem->setObjectName("actionProblem");

    connect(m_files, &ChangedFiles::fileWanted, this, &Row::fileWanted);
    connect(&conversation.commands(), &BackgroundCommands::changed, this,
        [this](const QString& callId) {
            if (callId == m_stored.callId)
                refresh();
        });
}

QWidget* ActionRow::makeHeader()
{
    m_subject->setOverflow(Label::Overflow::Elide);
    m_subject->setObjectName("actionSubject");
    m_status->setObjectName("actionStatus");
    m_persistent->setToolTip(tr("In the project's persistent workspace."));
    auto* header = new QWidget;
    auto* line = new QHBoxLayout(header);
    line->setContentsMargins(theme::spaceXs, theme::spaceXs, theme::spaceM, theme::spaceXs);
    line->setSpacing(2);
    m_toggle = addButton(*line, Icon::ChevronRight, {}, "toggleAction", this,
        [this] { emit expandedChanged(!m_expanded); });
    line->addWidget(m_verb);
    m_subject->setContentsMargins(6, 0, 6, 0);
    line->addWidget(m_subject, 1);
    m_stop = addButton(*line, tr("Stop"), "stopCommand", this, [this] { stop(); });
    m_stop->setAccessibleName(tr("Stop this background command"));
    m_status->setContentsMargins(6, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_persistent, m_spinner, m_status})
        line->addWidget(part);
    return header;
}

void ActionRow::present(const Item& item, const RowPlace& place)
{
    m_stored = item.action;
    m_place = place;
    refresh();
}

void ActionRow::refresh()
{
    using enum Action::State;
    Action action = m_stored;
    const BackgroundCommand* command = m_conversation.commands().findCall(action.callId);
    const bool runsInBackground = command && command->run;
    if (runsInBackground) {
        action.state = Running;
        action.output = printedBy(command->result);
    }
    const bool changesFile = action.tool == tools::editFile || action.tool == tools::writeFile;
    const bool opensByDefault
        = runsInBackground || (action.tool == tools::editFile && action.state == Done);
    m_expanded = action.state == AwaitingApproval || m_place.expanded.value_or(opensByDefault);

    const QString title = action.verb() + u' ' + action.subject();
    m_toggle->setGlyph(m_expanded ? Icon::ChevronDown : Icon::ChevronRight);
    m_toggle->setAccessibleName((m_expanded ? tr("Collapse %1") : tr("Expand %1")).arg(title));
    m_verb->setText(action.verb());
    m_subject->setText(action.subject());
    m_persistent->setVisible(action.isPersistent());
    m_stop->setVisible(runsInBackground);
    m_spinner->setVisible(action.state == Running);
    m_status->setText(action.status());
    m_status->setColor(action.state == Failed ? Color::Error : Color::Muted);
    if (m_expanded)
        presentBody(action);
    if (m_body)
        m_body->setVisible(m_expanded);
    // The first line of a change names its file already.
    m_files->present(
        changesFile && !m_expanded ? QList<FileChange>() : action.files, action.fileCount);
    m_problem->setText(action.message);
    m_problem->setVisible(!action.message.isEmpty());
}

void ActionRow::presentBody(const Action& action)
{
    if (std::exchange(m_bodyState, action.state) == action.state)
        return presentOutput(action.output);
    if (m_body) {
        m_body->hide();
        m_body->deleteLater();
    }
    m_body = new QWidget;
    m_console = nullptr;
    m_shownLength = 0;
    bareLayout<QVBoxLayout>(0, m_body);
    m_cardLayout->insertWidget(1, m_body);

    const QString diff = diffOf(action);
    if (!diff.isEmpty())
        addBodyPart(makeCodePart(CodeView::Language::Diff, diff, "actionDiff"));
    if (action.tool == tools::runCommand || action.tool == tools::git)
        addBodyPart(makeCodePart(CodeView::Language::Shell, action.commandLine(), "actionCommand"));
    if (const QList<WebPage> pages = pagesIn(action.facts[u"pages"].toArray());
        action.tool == tools::webSearch && !pages.isEmpty()) {
        auto* list = new MarkdownView;
        list->setAccessibleName(tr("Pages found"));
        list->setMarkdown(pagesAsMarkdown(pages));
        addBodyPart(withCardMargins(list));
    }
    if (action.state == Action::State::AwaitingApproval || action.reachesOutside())
        addBodyPart(makeRequest(action));
    if (!diff.isEmpty())
        m_shownLength = action.output.size();
    presentOutput(action.output);
}

QWidget* ActionRow::makeRequest(const Action& action)
{
    auto* request = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, request);
    QString hint = action.input[u"replace_all"].toBool()
        ? tr("Claude wants to make this change wherever the text occurs in the file.")
        : tr("Claude wants to do this in the sandbox.");
    if (action.reachesOutside()) {
        // A label would not break an address, and none of it may be out of sight.
        auto* address = new ConsoleView;
        address->setObjectName("requestedAddress");
        address->setAccessibleName(tr("The whole address"));
        address->append(action.facts[u"address"].toString(action.input[u"url"].toString()));
        address->setExpanded(true);
        addBodyPart(address);
        if (const QString reason = boundedText(action.input[u"reason"], 300); !reason.isEmpty())
            column->addWidget(smallParagraph(tr("Claude’s reason: %1").arg(reason.simplified())));
        hint = action.facts[u"terms"].toString();
    }
    if (action.state != Action::State::AwaitingApproval && column->isEmpty()) {
        delete request;
        return nullptr;
    }
    if (action.state == Action::State::AwaitingApproval) {
        column->addWidget(
            makeDecisionBar(hint, action.reachesOutside() ? tr("Download") : tr("Allow"), "Action",
                this, [this](bool approved) { m_conversation.decideStep(approved); }));
    }
    return withCardMargins(request);
}

void ActionRow::addBodyPart(QWidget* part)
{
    if (!part)
        return;
    for (QWidget* each : std::initializer_list<QWidget*>{new Divider, part}) {
        m_body->layout()->addWidget(each);
        each->show();
    }
}

void ActionRow::presentOutput(const QString& output)
{
    if (output.size() <= m_shownLength)
        return;
    if (!m_console) {
        m_console = new ConsoleView;
        m_console->setObjectName("actionOutput");
        connect(m_console, &ConsoleView::expandedChanged, this, &Row::reshaped);
        addBodyPart(m_console);
    }
    m_console->append(output.mid(std::exchange(m_shownLength, output.size())));
}

void ActionRow::stop()
{
    if (const BackgroundCommand* command = m_conversation.commands().findCall(m_stored.callId))
        m_conversation.commands().stop(command->id);
}

} // namespace assay
