#include "ui/settings/servers_panel.h"

#include "core/settings.h"
#include "ui/settings/server_form.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/progress_line.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace assay {

ServersPanel::ServersPanel(Settings& settings, Result<Runtime> runtime)
    : m_settings(settings)
    , m_runtime(std::move(runtime))
    , m_list(new QWidget)
    , m_rows(new QVBoxLayout(m_list))
    , m_form(new ServerForm)
    , m_progress(new ProgressLine("cancelServerWork"))
    , m_outcome(new Banner)
    , m_add(new Button(tr("Add server")))
{
    m_add->setObjectName("addServer");
    m_outcome->setObjectName("serverOutcome");
    m_outcome->setRounded(true);
    m_rows->setContentsMargins({});
    m_rows->setSpacing(theme::spaceS);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::spaceXl, 0, theme::spaceXl, theme::spaceL);
    column->setSpacing(theme::spaceM);
    column->addWidget(smallParagraph(
        tr("A conversation can run its code on a Linux server that has this release of Assay, "
           "through ssh with a key. The server gets a copy of the workspaces and of the tables, "
           "without hidden columns. Choose it on the conversation's badge.")));
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_form, m_progress, m_outcome})
        column->addWidget(part);
    column->addWidget(m_add, 0, Qt::AlignLeft);

    connect(m_add, &Button::clicked, this, [this] { edit({}); });
    connect(m_form, &ServerForm::submitted, this, &ServersPanel::save);
    connect(m_form, &ServerForm::cancelled, this, [this] { setMode(Mode::Listing); });
    connect(m_progress, &ProgressLine::cancelled, this, [this] {
        delete m_work;
        list();
        setMode(Mode::Listing);
    });
    list();
    setMode(Mode::Listing);
}

void ServersPanel::list()
{
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& name : serverNames(m_settings))
        m_rows->addWidget(makeRow(Server::fromJson(name, serverNamed(name, m_settings))));
    if (m_rows->count() == 0)
        m_rows->addWidget(new Label(tr("No servers are listed."), TextRole::Body, Color::Muted));
    // New widgets join the end of the tab order.
    QWidget* previous = m_add;
    for (Button* button : m_list->findChildren<Button*>())
        setTabOrder(std::exchange(previous, button), button);
    if (previous != m_add)
        setTabOrder(previous, m_add);
}

QWidget* ServersPanel::makeRow(const Server& server)
{
    auto* name = new Label(server.name, TextRole::Strong);
    auto* address = new Label(server.address(), TextRole::Small, Color::Muted);
    for (Label* label : {name, address})
        label->setOverflow(Label::Overflow::Elide);
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(name, 0, 0);
    grid->addWidget(address, 1, 0);
    grid->setColumnStretch(0, 1);

    const auto add = [&](const QString& text, const QString& spoken, const char* id, auto action) {
        auto* button = new Button(text, Button::Role::Quiet);
        button->setObjectName(id);
        button->setAccessibleName(spoken.arg(server.name));
        connect(
            button, &Button::clicked, this, [this, action, server] { (this->*action)(server); });
        grid->addWidget(button, 0, grid->columnCount(), 2, 1);
    };
    add(tr("Test"), tr("Test %1"), "testServer", &ServersPanel::test);
    add(tr("Edit"), tr("Edit %1"), "editServer", &ServersPanel::edit);
    add(tr("Remove"), tr("Remove %1"), "removeServer", &ServersPanel::offerRemoval);
    return row;
}

void ServersPanel::edit(const Server& server)
{
    m_form->edit(server);
    setMode(Mode::Editing);
    m_form->setFocus();
}

void ServersPanel::save()
{
    const Server server = m_form->entered();
    const Server before = m_form->original();
    const bool isNew = before.name.isEmpty();
    const Result<> saved = isNew && serverNames(m_settings).contains(server.name)
        ? badInput(tr("There is already a server named “%1”.").arg(server.name))
        : saveServer(server, m_settings);
    if (!saved)
        return tell(Banner::Tone::Error, saved.error().text());
    list();
    if (!isNew && (before.address() != server.address() || before.config != server.config))
        forget(before, [this, server] { test(server); });
    else
        test(server);
}

void ServersPanel::test(const Server& server)
{
    if (!m_runtime) {
        setMode(Mode::Listing);
        return tell(Banner::Tone::Error, m_runtime.error().text());
    }
    QObject* work = beginWork(tr("Connecting to %1…").arg(server.name));
    checkServer(server, *m_runtime, work, [this, server](const Result<ServerCheck>& check) {
        setMode(Mode::Listing);
        if (!check)
            return tell(Banner::Tone::Error, check.error().text());
        if (!check->offeredKey.isEmpty())
            return offerKey(server, *check);
        Protection there = check->protection;
        // Its sentence would speak of data, which a test does not send.
        there.server.clear();
        tell(there.isReduced() ? Banner::Tone::Warning : Banner::Tone::Info,
            QStringList{
                tr("The server %1 works.").arg(server.name), there.enforcer(), there.reduction()}
                .join(u' ')
                .trimmed());
    });
}

void ServersPanel::offerKey(Server server, const ServerCheck& check)
{
    server.hostKey = check.offeredKey;
    ask(tr("The host key of the server %1 is not known, so nothing was sent. Trust it only if its "
           "administrator gives you the same fingerprint:")
                .arg(server.name)
            + u"\n%1 (%2)"_s.arg(check.fingerprint, check.offeredKey.section(u' ', 0, 0)),
        tr("Trust this key"), "trustHostKey", [this, server] {
            if (const Result<> saved = saveServer(server, m_settings); !saved)
                return tell(Banner::Tone::Error, saved.error().text());
            list();
            test(server);
        });
}

void ServersPanel::offerRemoval(const Server& server)
{
    ask(tr("Remove the server %1, and delete the copies that it holds? Its conversations are kept, "
           "and need another place to run code.")
            .arg(server.name),
        tr("Remove"), "confirmRemoveServer", [this, server] {
            dropServer(server.name, m_settings);
            list();
            forget(server, [this, server] {
                tell(Banner::Tone::Info, tr("The server %1 was removed.").arg(server.name));
            });
        });
}

void ServersPanel::forget(const Server& server, const std::function<void()>& then)
{
    QObject* work = beginWork(tr("Deleting the copies on %1…").arg(server.address()));
    // Cancelling, or closing Settings, undoes the change, so that the copies are not lost sight of.
    const auto undoing = connect(work, &QObject::destroyed, &m_settings,
        [server, &settings = m_settings] { std::ignore = saveServer(server, settings); });
    const auto finish = [this, server, then, undoing](const Result<>& forgotten) {
        disconnect(undoing);
        setMode(Mode::Listing);
        if (forgotten)
            return then();
        tell(Banner::Tone::Warning,
            tr("The change is saved, but copies of your data may remain on %1, in %2.")
                    .arg(server.address(), u"~/.cache/assay/served"_s)
                + u' ' + forgotten.error().message);
    };
    if (m_runtime)
        forgetServer(server, *m_runtime, work, finish);
    else
        finish(errorOf(m_runtime));
}

QObject* ServersPanel::beginWork(const QString& text)
{
    m_progress->setText(text);
    setMode(Mode::Working);
    m_work = new QObject(this);
    return m_work;
}

void ServersPanel::setMode(Mode mode)
{
    if (QObject* work = std::exchange(m_work, nullptr))
        work->deleteLater();
    const bool hadFocus = isVisible() && isAncestorOf(window()->focusWidget());
    QWidget* current = m_add;
    if (mode != Mode::Listing)
        current = mode == Mode::Editing ? static_cast<QWidget*>(m_form) : m_progress;
    current->show();
    if (hadFocus)
        current->setFocus();
    for (QWidget* part : std::initializer_list<QWidget*>{m_add, m_form, m_progress, m_outcome})
        part->setVisible(part == current);
    m_list->setVisible(mode != Mode::Editing);
    m_list->setEnabled(mode == Mode::Listing);
}

void ServersPanel::tell(Banner::Tone tone, const QString& text)
{
    m_outcome->clearLinks();
    m_outcome->setTone(tone);
    m_outcome->setText(text);
    m_outcome->show();
}

void ServersPanel::ask(const QString& question, const QString& answer, const char* answerName,
    const std::function<void()>& action)
{
    tell(Banner::Tone::Warning, question);
    Button* yes = m_outcome->addLink(answer);
    yes->setObjectName(answerName);
    connect(yes, &Button::clicked, this, action);
    Button* no = m_outcome->addLink(tr("Cancel"));
    no->setObjectName("declineServerQuestion");
    connect(no, &Button::clicked, this, [this] { setMode(Mode::Listing); });
    setTabOrder(m_add, yes);
    setTabOrder(yes, no);
    // On the safe answer, because a key that was pressed for something else may still be down.
    if (isAncestorOf(window()->focusWidget()))
        no->setFocus();
}

} // namespace assay
