#include "ui/chat/profile_badge.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QFrame>
#include <QRadioButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace assay {

ProfileBadge::ProfileBadge(const Services& services, QWidget* parent)
    : Pill({}, Tone::Muted, parent)
    , m_services(services)
{
    setObjectName("badge");
    setDot(true);
    setClickable(true);
    connect(this, &Pill::clicked, this, &ProfileBadge::explain);
    connect(&services.settings, &Settings::changed, this, &ProfileBadge::refresh);
    refresh();
}

void ProfileBadge::setConversation(Conversation* conversation)
{
    if (m_conversation)
        m_conversation->kernel().disconnect(this);
    m_conversation = conversation;
    if (conversation)
        connect(&conversation->kernel(), &KernelSession::protectionChanged, this,
            &ProfileBadge::refresh);
    refresh();
}

Profile ProfileBadge::profile() const
{
    return m_conversation
        ? m_conversation->kernel().profile()
        : Profile::named(m_services.settings.defaultProfile()).value_or(Profile::standard());
}

std::optional<Error> ProfileBadge::problem() const
{
    if (!m_services.runtime)
        return m_services.runtime.error();
    return m_conversation ? m_conversation->kernel().problem() : std::nullopt;
}

QWidget* ProfileBadge::makeExplanation() const
{
    const Protection protection
        = m_conversation ? m_conversation->kernel().protection() : Protection();
    const auto error = problem();
    const bool enforced = !error && protection.isActive();
    QStringList lines = protection.explanation();
    if (error)
        lines = {tr("No code can run."), error->text()};
    else if (!enforced)
        lines
            = {tr("No sandbox is running right now. One starts when there is work to do, and code "
                  "never runs outside it.")};

    auto* list = new QWidget;
    auto* grid = bareLayout<QGridLayout>(6, list);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < lines.size(); ++row) {
        auto* text = new Label(lines[row], TextRole::Small);
        text->setOverflow(Label::Overflow::Wrap);
        text->setSelectable(true);
        grid->addWidget(text, row, 1);
        if (enforced)
            grid->addWidget(
                new Label(u"•"_s, TextRole::Small, Color::Accent), row, 0, Qt::AlignTop);
    }
    return list;
}

void ProfileBadge::refresh()
{
    const Protection protection
        = m_conversation ? m_conversation->kernel().protection() : Protection();
    if (problem()) {
        setTone(Tone::Warning);
        setText(tr("No sandbox"));
    } else if (protection.isActive()) {
        setTone(Tone::Accent);
        setText(tr("%1 · %2 · %3 · code offline")
                .arg(profile().name(), formatSeconds(protection.limits.seconds),
                    formatBytes(protection.limits.memoryBytes)));
    } else {
        const bool starting = m_conversation && m_conversation->kernel().isAlive();
        setTone(Tone::Muted);
        setText((starting ? tr("%1 · starting…") : tr("%1 · not running")).arg(profile().name()));
    }
    setAccessibleName(tr("Sandbox: %1").arg(text()));
    updateGeometry();
}

void ProfileBadge::explain()
{
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("protection");
    popup->setAccessibleName(tr("Protection"));
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(popup);
    column->setContentsMargins(theme::spaceL, theme::spaceM, theme::spaceL, theme::spaceL);
    column->setSpacing(theme::spaceS);
    const auto addText = [column](const QString& words, TextRole role, Color color) {
        auto* label = new Label(words, role, color);
        label->setOverflow(Label::Overflow::Wrap);
        column->addWidget(label);
    };

    addText(tr("What is enforced now"), TextRole::Strong, Color::Text);
    column->addWidget(makeExplanation());
    column->addWidget(new Divider);
    addText(tr("Limits for each step"), TextRole::Strong, Color::Text);
    const bool busy = m_conversation && m_conversation->isBusy();
    for (const Profile& choice : Profile::builtIn()) {
        auto* option = new QRadioButton(tr("%1: %2, %3 of memory")
                .arg(
                    choice.name(), formatSeconds(choice.seconds), formatBytes(choice.memoryBytes)));
        option->setObjectName(choice.id);
        option->setChecked(choice.id == profile().id);
        option->setEnabled(!busy);
        column->addWidget(option);
        if (option->isChecked())
            option->setFocus();
        connect(
            option, &QRadioButton::clicked, this, [this, choice] { emit profileChosen(choice); });
    }
    addText(busy
            ? tr("The profile can be changed once the work has finished or is stopped.")
            : tr("A change restarts Python. Earlier steps are rerun to rebuild their variables."),
        TextRole::Caption, Color::Muted);

    constexpr int popupWidth = 400;
    const auto fit
        = [popup] { popup->setFixedSize(popupWidth, popup->heightForWidth(popupWidth)); };
    fit();
    if (m_conversation) {
        connect(&m_conversation->kernel(), &KernelSession::protectionChanged, popup,
            [this, column, fit] {
                delete column->itemAt(1)->widget();
                QWidget* current = makeExplanation();
                column->insertWidget(1, current);
                current->show();
                fit();
            });
    }
    popup->move(mapToGlobal(QPoint(width() - popupWidth, height() + theme::spaceXs)));
    popup->show();
}

} // namespace assay
