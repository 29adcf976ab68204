#include "ui/chat/backend_chooser.h"

#include "execution/servers.h"
#include "ui/chat/row_parts.h"
#include "ui/security/sandbox_status.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Choosing a server sends it files, so no key or wheel may choose one on the way to another.
class DeliberateChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        static const QList<int> opening{Qt::Key_Up, Qt::Key_Down, Qt::Key_Space, Qt::Key_F4};
        if (opening.contains(event->key()))
            showPopup();
        else
            event->ignore();
    }
};

} // namespace

BackendChooser::BackendChooser(const SandboxStatus& status, const Settings& settings)
    : m_status(status)
    , m_choice(new DeliberateChoice)
{
    QStringList ids{u"local"_s, u"container"_s};
    for (const QString& name : serverNames(settings))
        ids.append(u"ssh:"_s + name);
    // A server that has been removed is still where this conversation would run.
    ids.append(status.backend().id);
    ids.removeDuplicates();
    for (const QString& id : std::as_const(ids))
        m_choice->addItem(Backend{id}.name(), id);
    m_choice->setObjectName("backend");
    m_choice->setAccessibleName(tr("Where code runs"));

    auto* column = bareLayout<QVBoxLayout>(theme::spaceS, this);
    auto* top = bareLayout<QHBoxLayout>(0);
    column->addLayout(top);
    top->addWidget(new Label(tr("Where code runs"), TextRole::Strong), 1);
    addButton(
        *top, tr("Containers and servers…"), "setUpBackends", this, [this] { emit setUpWanted(); },
        Button::Role::Link);
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(line);
    line->addWidget(m_choice, 1);
    m_switch = addButton(
        *line, {}, "switchSandbox", this,
        [this] { isRunning() ? emit stopWanted() : emit startWanted(); }, Button::Role::Outlined);

    connect(m_choice, &QComboBox::activated, this,
        [this] { emit backendChosen(m_choice->currentData().toString()); });
    connect(&status, &SandboxStatus::changed, this, &BackendChooser::refresh);
    refresh();
}

bool BackendChooser::isRunning() const
{
    Conversation* conversation = m_status.conversation();
    return m_status.protection().isActive() || m_status.isStarting()
        || (conversation && conversation->commands().runningCount() > 0);
}

void BackendChooser::refresh()
{
    const bool busy = m_status.conversation() && m_status.conversation()->isBusy();
    m_choice->setCurrentIndex(m_choice->findData(m_status.backend().id));
    m_choice->setEnabled(!busy);
    m_switch->setEnabled(!busy);
    m_switch->setText(isRunning() ? tr("Stop") : tr("Start"));
    m_switch->setAccessibleName(isRunning() ? tr("Stop the sandbox") : tr("Start the sandbox"));
}

} // namespace assay
