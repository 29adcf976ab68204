#include "ui/chat/step_header.h"

#include "agent/step_runner.h"
#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/spinner.h"

#include <QMenu>
#include <QMouseEvent>

namespace assay {
namespace {

QString outcomeText(const StepResult& result, bool withMemory)
{
    const QString time = formatSeconds(result.seconds);
    switch (result.status) {
    case StepResult::Status::Ok:
        return withMemory
            ? StepHeader::tr("✓ %1 · %2")
                  .arg(time, formatBytes(std::max<qint64>(qRound(result.peakMb), 1) << 20))
            : StepHeader::tr("✓ %1").arg(time);
    case StepResult::Status::Cancelled:
        return StepHeader::tr("Stopped · %1").arg(time);
    case StepResult::Status::Timeout:
        return StepHeader::tr("Out of time · %1").arg(time);
    case StepResult::Status::Memory:
        return StepHeader::tr("Out of memory · %1").arg(time);
    case StepResult::Status::Error:
        break;
    }
    if (result.exitCode)
        return StepHeader::tr("Exit status %1 · %2").arg(*result.exitCode).arg(time);
    return StepHeader::tr("Failed · %1").arg(time);
}

QString stateText(const Step& step, bool expanded)
{
    switch (step.state) {
    case Step::State::Writing:
        return StepHeader::tr("Writing…");
    case Step::State::Queued:
        return StepHeader::tr("Waiting");
    case Step::State::AwaitingApproval:
        return StepHeader::tr("Needs your approval");
    case Step::State::Running:
        return StepHeader::tr("Running…");
    case Step::State::Interrupted:
        return StepHeader::tr("Interrupted");
    case Step::State::Finished:
        if (!step.record.profileId.isEmpty())
            return outcomeText(step.record.result, expanded);
        break;
    case Step::State::NotRun:
        break;
    }
    return StepHeader::tr("Not run");
}

} // namespace

StepHeader::StepHeader()
    : m_title(new Label({}, TextRole::Strong))
    , m_spinner(new Spinner)
    , m_status(new Label({}, TextRole::Small, Color::Muted))
    , m_builtIn(new Pill(tr("Built in"), Pill::Tone::Muted))
    , m_stale(new Pill(tr("Stale"), Pill::Tone::Warning))
    , m_profile(new Pill)
{
    m_title->setOverflow(Label::Overflow::Elide);
    m_title->setObjectName("stepTitle");
    m_status->setObjectName("stepStatus");
    m_status->setContentsMargins(6, 0, 6, 0);
    m_builtIn->setObjectName("builtInStep");
    m_builtIn->setToolTip(tr("Assay wrote this code from the table's columns, without Claude."));
    m_stale->setObjectName("staleStep");
    m_stale->setToolTip(
        tr("A step before this one, or a table it reads, has changed since it ran."));
    m_profile->setObjectName("stepProfile");
    m_profile->setToolTip(tr("The sandbox profile that this step ran under."));

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(theme::spaceXs, theme::spaceXs, theme::spaceM, theme::spaceXs);
    line->setSpacing(2);
    m_toggle
        = addButton(*line, Icon::ChevronDown, {}, "toggleStep", this, [this] { emit toggled(); });
    line->addWidget(m_title, 1);
    m_copy = addCopyButton(*line, tr("Copy the code"), [this] { return m_code; });
    m_edit = addButton(*line, tr("Edit"), "editStep", this, [this] { emit editWanted(); });
    m_rerun = addButton(*line, tr("Run again"), "rerunStep", this, [this] { emit rerunWanted(); });
    m_more = addButton(*line, Icon::More, tr("Actions for this step"), "stepActions", this,
        [this] { showActionMenu(); });
    for (QWidget* part :
        std::initializer_list<QWidget*>{m_spinner, m_status, m_builtIn, m_stale, m_profile})
        line->addWidget(part);
}

void StepHeader::present(
    const Item& item, const QString& profileId, bool expanded, bool offersActions, bool busy)
{
    const Step& step = item.step;
    const bool working = step.state == Step::State::Writing || step.state == Step::State::Running;
    const bool failed = step.state == Step::State::Finished
        && step.record.result.status != StepResult::Status::Ok
        && step.record.result.status != StepResult::Status::Cancelled;
    const QString title = shortened(stepLabel(step), 200);
    m_code = step.record.code;
    m_title->setText(step.edited ? tr("%1 (edited)").arg(title) : title);
    m_toggle->setGlyph(expanded ? Icon::ChevronDown : Icon::ChevronRight);
    m_toggle->setAccessibleName((expanded ? tr("Collapse %1") : tr("Expand %1")).arg(title));

    m_offersCopy = expanded && offersActions && !working;
    m_offersRerun = m_offersCopy && step.id != 0;
    m_edit->setEnabled(!busy);
    m_rerun->setEnabled(!busy);
    m_spinner->setVisible(working);
    m_status->setText(stateText(step, expanded));
    m_status->setColor(failed ? Color::Error : Color::Muted);
    m_builtIn->setVisible(step.builtIn);
    m_stale->setVisible(item.stale && !working);
    const auto profile = Profile::named(profileId, Profile::custom());
    m_profile->setText(profile ? profile->name() : profileId);
    m_profile->setTone(profile && profile->isCustom() ? Pill::Tone::Warning : Pill::Tone::Accent);
    m_profile->setVisible(!profileId.isEmpty());
    fitActions();
}

void StepHeader::resizeEvent(QResizeEvent* /*event*/)
{
    fitActions();
}

void StepHeader::fitActions()
{
    constexpr int toggleAndMargins = 64;
    int needed = toggleAndMargins + std::min(m_title->sizeHint().width(), 160)
        + m_copy->sizeHint().width() + m_edit->sizeHint().width() + m_rerun->sizeHint().width();
    for (const QWidget* part :
        std::initializer_list<QWidget*>{m_status, m_builtIn, m_stale, m_profile})
        needed += part->isHidden() ? 0 : part->sizeHint().width();
    const bool roomy = needed <= width();
    m_copy->setVisible(m_offersCopy && roomy);
    m_edit->setVisible(m_offersRerun && roomy);
    m_rerun->setVisible(m_offersRerun && roomy);
    m_more->setVisible(m_offersCopy && !roomy);
}

void StepHeader::showActionMenu()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (Button* action : {m_copy, m_edit, m_rerun}) {
        menu->addAction(action->text(), action, &Button::click)
            ->setEnabled(action == m_copy || (m_offersRerun && action->isEnabled()));
    }
    menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
}

void StepHeader::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit toggled();
}

} // namespace assay
