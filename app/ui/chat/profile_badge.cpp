#include "ui/chat/profile_badge.h"

#include "core/text.h"
#include "ui/chat/backend_chooser.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

#include <QFrame>
#include <QRadioButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString domainsText(const Profile& profile)
{
    return ProfileBadge::tr("%n domain(s) allowed", "", int(profile.domains.size()));
}

} // namespace

ProfileBadge::ProfileBadge(const Services& services, QWidget* parent)
    : Pill({}, Tone::Muted, parent)
    , m_settings(services.settings)
    , m_status(services)
{
    setObjectName("badge");
    setDot(true);
    setClickable(true);
    connect(this, &Pill::clicked, this, &ProfileBadge::explain);
    connect(&m_status, &SandboxStatus::changed, this, &ProfileBadge::refresh);
    refresh();
}

QWidget* ProfileBadge::makeExplanation() const
{
    const Protection protection = m_status.protection();
    const QList<Check> failures = m_status.failures();
    const auto error = m_status.problem();
    const bool enforced = !error && protection.isActive() && failures.isEmpty();
    QStringList lines = protection.explanation();
    if (error) {
        lines = {tr("No code can run."), error->text()};
    } else if (!failures.isEmpty()) {
        lines = {tr("The self-test failed, so do not rely on this sandbox.")};
        for (const Check& failure : failures)
            lines.append(failure.detail);
    } else if (!enforced) {
        lines = {m_status.headline()};
    }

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

QString ProfileBadge::reach(const Protection& protection) const
{
    if (protection.isReduced())
        return tr("reduced isolation");
    return protection.hasProxy() ? domainsText(m_status.profile()) : tr("code offline");
}

void ProfileBadge::refresh()
{
    const Protection protection = m_status.protection();
    const Profile profile = m_status.profile();
    if (m_status.problem()) {
        setTone(Tone::Warning);
        setText(tr("No sandbox"));
    } else if (!m_status.failures().isEmpty()) {
        setTone(Tone::Warning);
        setText(tr("%1 · self-test failed").arg(profile.name()));
    } else if (protection.isActive()) {
        setTone(profile.isCustom() || protection.isReduced() ? Tone::Warning : Tone::Accent);
        setText(QStringList{profile.name(), formatSeconds(protection.limits.seconds),
            formatBytes(protection.limits.memoryBytes), reach(protection)}
                .join(u" · "_s));
    } else {
        setTone(Tone::Muted);
        setText((m_status.isStarting() ? tr("%1 · starting…") : tr("%1 · not running"))
                .arg(profile.name()));
    }
    if (const Backend backend = m_status.backend(); backend.kind() != Backend::Kind::Local)
        setText(shortened(backend.name(), 24) + u" · "_s + text());
    setAccessibleName(tr("Sandbox: %1").arg(text()));
    updateGeometry();
}

QWidget* ProfileBadge::makeBackendChooser(QWidget* popup)
{
    auto* chooser = new BackendChooser(m_status, m_settings);
    connect(chooser, &BackendChooser::backendChosen, this, &ProfileBadge::backendChosen);
    connect(chooser, &BackendChooser::startWanted, this, &ProfileBadge::startWanted);
    connect(chooser, &BackendChooser::stopWanted, this, &ProfileBadge::stopWanted);
    connect(chooser, &BackendChooser::setUpWanted, this, [this, popup] {
        popup->close();
        emit backendSettingsWanted();
    });
    return chooser;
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
    auto* links = bareLayout<QHBoxLayout>(0);
    column->addLayout(links);
    const auto leave = [this, popup] {
        popup->close();
        emit securityWanted();
    };
    addButton(*links, tr("Inspect and test it"), "showSecurity", this, leave, Button::Role::Link);
    links->addStretch(1);
    column->addWidget(new Divider);
    addText(tr("Limits for each step"), TextRole::Strong, Color::Text);
    const bool busy = m_status.conversation() && m_status.conversation()->isBusy();
    for (const Profile& choice : Profile::builtIn() + QList{m_status.customProfile()}) {
        auto* option = new QRadioButton(tr("%1: %2, %3 of memory")
                .arg(
                    choice.name(), formatSeconds(choice.seconds), formatBytes(choice.memoryBytes)));
        if (!choice.domains.isEmpty() && m_status.backend().kind() == Backend::Kind::Local)
            option->setText(option->text() + u" · "_s + domainsText(choice));
        option->setObjectName(choice.id);
        option->setChecked(choice.id == m_status.profile().id);
        option->setEnabled(!busy);
        column->addWidget(option);
        if (option->isChecked())
            option->setFocus();
        connect(
            option, &QRadioButton::clicked, this, [this, choice] { emit profileChosen(choice); });
    }
    column->addWidget(new Divider);
    column->addWidget(makeBackendChooser(popup));
    addText(busy ? tr("The profile can be changed once the work has finished or is stopped.")
                 : tr("A change restarts Python and ends background commands. Earlier steps are "
                      "rerun to rebuild their variables."),
        TextRole::Caption, Color::Muted);

    constexpr int popupWidth = 400;
    const auto fit
        = [popup] { popup->setFixedSize(popupWidth, popup->heightForWidth(popupWidth)); };
    fit();
    connect(&m_status, &SandboxStatus::changed, popup, [this, column, fit] {
        delete column->itemAt(1)->widget();
        QWidget* current = makeExplanation();
        column->insertWidget(1, current);
        current->show();
        fit();
    });
    popup->move(mapToGlobal(QPoint(width() - popupWidth, height() + theme::spaceXs)));
    popup->show();
}

} // namespace assay
