#include "ui/chat/step_row.h"

#include "agent/conversation.h"
#include "core/text.h"
#include "execution/package_name.h"
#include "store/package_library.h"
#include "store/privacy.h"
#include "ui/chat/changed_files.h"
#include "ui/chat/install_offer.h"
#include "ui/chat/row_parts.h"
#include "ui/chat/step_header.h"
#include "ui/chat/step_outputs.h"
#include "ui/chat/step_warnings.h"
#include "ui/data/table_export_dialog.h"
#include "ui/report/pin_button.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

namespace assay {
namespace {

QString bannerText(const Step& step)
{
    if (step.state == Step::State::Interrupted)
        return StepRow::tr("This step was interrupted before its result was saved.");
    if (step.state != Step::State::Finished)
        return {};
    const StepResult& result = step.record.result;
    QStringList lines{result.message};
    QList<StepWarning> fromPython = result.warnings;
    fromPython.removeIf(std::mem_fn(&StepWarning::isAboutRows));
    for (const StepWarning& warning : fromPython.mid(0, 3))
        lines.append(shortened(warning.message.simplified(), 300));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

StepRow::StepRow(Conversation& conversation)
    : Row(conversation)
    , m_header(new StepHeader)
    , m_body(new QWidget)
    , m_bodyLayout(bareLayout<QVBoxLayout>(0, m_body))
    , m_files(new ChangedFiles)
{
    auto* card = new Card;
    auto* column = bareLayout<QVBoxLayout>(theme::spaceM, this);
    column->addWidget(card);
    m_cardLayout = bareLayout<QVBoxLayout>(0, card);
    m_cardLayout->addWidget(m_header);
    m_cardLayout->addWidget(m_body);
    m_cardLayout->addWidget(m_files);
    m_bodyLayout->addWidget(new Divider);
    m_outputs = new StepOutputs(conversation.blobs(), *m_bodyLayout, *column, this);

    connect(m_outputs, &StepOutputs::reshaped, this, &Row::reshaped);
    connect(m_outputs, &StepOutputs::loaded, this, &StepRow::offerTables);
    connect(m_outputs, &StepOutputs::openWanted, this,
        [this](qsizetype output) { check(m_conversation.openResult(m_item.step.id, output)); });
    connect(m_outputs, &StepOutputs::exportWanted, this, &StepRow::exportTable);
    connect(m_files, &ChangedFiles::fileWanted, this, &Row::fileWanted);
    connect(m_header, &StepHeader::toggled, this, [this] { emit expandedChanged(!m_expanded); });
    connect(m_header, &StepHeader::editWanted, this, [this] { setEditing(true); });
    connect(m_header, &StepHeader::rerunWanted, this, [this] { rerun(m_item.step.record.code); });
}

void StepRow::present(const Item& item, const RowPlace& place)
{
    m_item = item;
    m_place = place;
    refresh();
    // A second owner would make the transcript copy all the text each time it grows.
    m_item.step.liveOutputs.clear();
}

void StepRow::refresh()
{
    const Step& step = m_item.step;
    const bool awaits = step.state == Step::State::AwaitingApproval;
    const bool foldsByDefault
        = m_place.superseded && step.state == Step::State::Finished && !step.edited;
    m_expanded = m_editing || awaits || m_place.expanded.value_or(!foldsByDefault);

    QString profileId = step.state == Step::State::Finished ? step.record.profileId : QString();
    if (step.state == Step::State::Running && m_conversation.kernel().protection().isActive())
        profileId = m_conversation.kernel().profile().id;
    m_header->present(m_item, profileId, m_expanded, !m_editing, m_place.busy);
    m_body->setVisible(m_expanded);
    if (m_expanded)
        presentCode();
    m_outputs->present(step, m_expanded);
    offerTables();
    const StepResult& result = step.record.result;
    m_files->present(
        step.state == Step::State::Finished ? result.files : QList<FileChange>(), result.fileCount);
    presentBar();
    presentWarnings();
    presentBanner();
    presentInstallOffer();
}

QString StepRow::shownCode() const
{
    return m_editing ? m_code->code() : m_item.step.record.code;
}

QString StepRow::unsentEdit() const
{
    return shownCode() == m_item.step.record.code ? QString() : shownCode();
}

void StepRow::resumeEditing(const QString& text)
{
    m_place.expanded = true;
    refresh();
    setEditing(true);
    m_code->setCode(text);
}

bool StepRow::isEditing() const
{
    return m_editing || (m_offer && m_offer->isInstalling());
}

void StepRow::presentInstallOffer()
{
    const Step& step = m_item.step;
    // While Claude is at work, it asks for what it needs.
    const bool mayOffer = step.state == Step::State::Finished && m_expanded && !m_place.busy;
    QString name = mayOffer ? PackageName::forFailedImport(step.record.result.error) : QString();
    if (!name.isEmpty() && !m_conversation.packages().satisfying({name}).isEmpty())
        name.clear();
    if (m_offer && m_offer->suggestion() != name && !m_offer->isInstalling()) {
        m_offer->hide();
        std::exchange(m_offer, nullptr)->deleteLater();
    }
    if (m_offer || name.isEmpty())
        return;
    m_offer = new InstallOffer(m_conversation, name);
    connect(m_offer, &InstallOffer::installed, this, [this] { rerun(shownCode()); });
    m_cardLayout->addWidget(m_offer);
    m_offer->show();
}

void StepRow::offerTables()
{
    m_outputs->offerTables(
        [this](
            qsizetype output) { return !m_conversation.resultPath(m_item.step, output).isEmpty(); },
        m_place.busy);
    m_outputs->offerPins([this](qsizetype output) {
        auto* pin = new PinButton(m_conversation.project(),
            {0, m_conversation.info().id, PinTarget::output(m_item.step, output),
                stepLabel(m_item.step)});
        connect(pin, &PinButton::problem, this, &Row::problem);
        return pin;
    });
}

void StepRow::exportTable(qsizetype output, const QJsonObject& shown)
{
    const Step& step = m_item.step;
    const Event* run = m_conversation.journal().find(step.revisionId);
    ExportedTable table{.name = stepLabel(step),
        .path = m_conversation.resultPath(step, output),
        .rows = shown[u"row_count"].toInteger(),
        .width = shown[u"column_count"].toInt()};
    if (!run || table.path.isEmpty())
        return offerTables();
    // Any of its columns may have been computed from one that has been hidden since.
    if (eraOf(*run) < m_conversation.privacy().settings().hidingEra)
        table.unhidden.emplace();
    (new TableExportDialog(m_conversation.tables(), table, window()))->show();
}

void StepRow::presentWarnings()
{
    const Step& step = m_item.step;
    const qint64 revisionId = step.state == Step::State::Finished ? step.revisionId : 0;
    if (std::exchange(m_warnedRevisionId, revisionId) == revisionId)
        return;
    if (m_warnings) {
        m_warnings->hide();
        std::exchange(m_warnings, nullptr)->deleteLater();
    }
    const QList<StepWarning>& warnings = step.record.result.warnings;
    if (revisionId == 0 || std::ranges::none_of(warnings, &StepWarning::isAboutRows))
        return;
    m_warnings = new StepWarnings(warnings);
    connect(m_warnings, &StepWarnings::reshaped, this, &Row::reshaped);
    // Outside the body, so that a collapsed card still warns.
    m_cardLayout->insertWidget(m_cardLayout->indexOf(m_body) + 1, m_warnings);
    m_warnings->show();
}

void StepRow::presentCode()
{
    const Step& step = m_item.step;
    if (!m_code) {
        m_code = new CodeView(CodeView::languageNamed(step.language));
        m_code->setObjectName("stepCode");
        m_code->setAccessibleName(tr("The step's code"));
        m_bodyLayout->insertWidget(1, m_code);
        m_code->show();
        connect(m_code, &CodeView::submitted, this, [this] { rerun(m_code->code()); });
        connect(m_code, &CodeView::cancelled, this, [this] {
            // Esc must not throw away typing; Cancel does that.
            if (m_code->code() == m_item.step.record.code)
                setEditing(false);
        });
    }
    if (m_editing)
        return;
    if (m_code->code() != step.record.code)
        m_code->setCode(step.record.code);
    const bool raised = step.state == Step::State::Finished
        && step.record.result.status == StepResult::Status::Error;
    m_code->setErrorLine(raised ? step.record.result.error.line : 0);
}

void StepRow::presentBar()
{
    const bool wanted = m_editing || m_item.step.state == Step::State::AwaitingApproval;
    if (wanted == (m_bar != nullptr))
        return;
    if (!wanted) {
        m_bar->hide();
        return std::exchange(m_bar, nullptr)->deleteLater();
    }

    m_bar = new QWidget;
    auto* line = new QHBoxLayout(m_bar);
    line->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceS, theme::spaceS);
    const QString editHint = m_item.step.isCommand()
        ? tr("Runs again in the workspace as it is now.")
        : tr("Runs on the variables of the steps before it. Later steps go stale.");
    auto* hint
        = new Label(m_editing ? editHint : tr("Claude wants to run this code in the sandbox."),
            TextRole::Small, Color::Muted);
    hint->setOverflow(Label::Overflow::Elide);
    line->addWidget(hint, 1);
    if (m_editing) {
        addButton(
            *line, tr("Cancel"), "cancelEdit", this, [this] { setEditing(false); },
            Button::Role::Outlined);
        addButton(
            *line, tr("Run"), "runEdit", this, [this] { rerun(m_code->code()); },
            Button::Role::Primary);
    } else {
        addButton(
            *line, tr("Decline"), "declineStep", this, [this] { m_conversation.decideStep(false); },
            Button::Role::Outlined);
        addButton(
            *line, tr("Run"), "approveStep", this, [this] { m_conversation.decideStep(true); },
            Button::Role::Primary);
    }
    m_bodyLayout->insertWidget(2, m_bar);
    m_bar->show();
}

void StepRow::presentBanner()
{
    const Step& step = m_item.step;
    const QString text = bannerText(step);
    if (const QString key = text + QString::number(step.revisionId);
        std::exchange(m_bannerKey, key) == key)
        return;
    if (m_banner) {
        m_banner->hide();
        std::exchange(m_banner, nullptr)->deleteLater();
    }
    if (text.isEmpty())
        return;
    m_banner = new Banner(Banner::Tone::Warning, text);
    m_banner->setObjectName("stepBanner");
    m_cardLayout->addWidget(m_banner);
    m_banner->show();

    const auto ranUnder = Profile::named(step.record.profileId);
    const auto larger = ranUnder ? ranUnder->larger() : std::nullopt;
    if (step.record.result.limit == Limit::None || !larger)
        return;
    Button* link = m_banner->addLink(tr("Run again under %1").arg(larger->name()));
    link->setObjectName("rerunLarger");
    connect(link, &Button::clicked, this, [this, profile = *larger] {
        if (check(m_conversation.setProfile(profile)))
            rerun(shownCode());
    });
}

void StepRow::setEditing(bool editing)
{
    if (std::exchange(m_editing, editing) == editing)
        return;
    m_code->setMode(editing ? CodeView::Mode::Editor : CodeView::Mode::ReadOnly);
    if (editing && !m_item.step.isCommand())
        m_code->setCompletions(m_conversation.dataNames());
    m_code->setFocus();
    emit reshaped();
    refresh();
}

void StepRow::rerun(const QString& code)
{
    if (!check(m_conversation.rerunStep(m_item.step.id, code)))
        return;
    m_item.step.record.code = code;
    setEditing(false);
    emit expandedChanged(true);
}

} // namespace assay
