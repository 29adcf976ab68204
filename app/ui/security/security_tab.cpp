#include "ui/security/security_tab.h"

#include "ui/chat/row_parts.h"
#include "ui/security/check_list.h"
#include "ui/security/sandbox_status.h"
#include "ui/security/usage_meters.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spinner.h"
#include "ui/workbench.h"

#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QBoxLayout* startSecuritySection(const QString& title)
{
    auto* column = bareLayout<QVBoxLayout>(theme::spaceM, new QWidget);
    column->addWidget(new Label(title, TextRole::Section, Color::Muted));
    return column;
}

Label* addSecurityText(QBoxLayout& column, const char* objectName)
{
    auto* label = new Label({}, TextRole::Small);
    label->setObjectName(objectName);
    label->setOverflow(Label::Overflow::Wrap);
    column.addWidget(label);
    return label;
}

CheckList::Row rowOfGuarantee(const Guarantee& guarantee, const QList<Check>& failures)
{
    for (const Check& failure : failures) {
        if (guarantee.checks.contains(failure.name))
            return {CheckList::Mark::Failed, guarantee.title, failure.detail, guarantee.mechanism};
    }
    return {guarantee.isWeakened ? CheckList::Mark::Weakened : CheckList::Mark::InForce,
        guarantee.title, guarantee.promise, guarantee.mechanism};
}

} // namespace

SecurityTab::SecurityTab(Workbench& workbench, QWidget* parent)
    : QScrollArea(parent)
    , m_selfTest(workbench.services().selfTest)
    , m_status(new SandboxStatus(workbench.services(), this))
    , m_sections(bareLayout<QVBoxLayout>(0, new QWidget))
{
    setObjectName("security");
    setAccessibleName(tr("Security"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    m_sections->addStretch(1);
    setWidget(m_sections->parentWidget());
    addSection(makeSandboxSection());
    addSection(makeSelfTestSection());

    connect(m_status, &SandboxStatus::changed, this, &SecurityTab::refreshSandbox);
    connect(m_status, &SandboxStatus::changed, this, &SecurityTab::refreshSelfTest);
    const auto follow = [this, &workbench] { m_status->setConversation(workbench.conversation()); };
    connect(&workbench, &Workbench::conversationChanged, this, follow);
    follow();
}

void SecurityTab::addSection(QWidget* section)
{
    if (m_sections->count() > 1)
        m_sections->insertWidget(m_sections->count() - 1, new Divider);
    auto* margins = new QVBoxLayout;
    margins->setContentsMargins(theme::spaceL, theme::spaceL, theme::spaceL, theme::spaceL);
    m_sections->insertLayout(m_sections->count() - 1, margins);
    margins->addWidget(section);
}

QWidget* SecurityTab::makeSandboxSection()
{
    QBoxLayout* column = startSecuritySection(tr("Sandbox"));
    m_headline = addSecurityText(*column, "sandboxHeadline");
    m_remedy = new Banner;
    m_remedy->setObjectName("sandboxRemedy");
    m_remedy->setRounded(true);
    column->addWidget(m_remedy);
    column->addWidget(new UsageMeters(*m_status));
    m_protections = new CheckList;
    m_protections->setObjectName("protections");
    column->addWidget(m_protections);
    return column->parentWidget();
}

QWidget* SecurityTab::makeSelfTestSection()
{
    QBoxLayout* column = startSecuritySection(tr("Self-test"));
    m_verdict = addSecurityText(*column, "selfTestVerdict");
    auto* line = bareLayout<QHBoxLayout>(theme::spaceS);
    column->addLayout(line);
    m_run = addButton(
        *line, tr("Run the self-test"), "runSelfTest", this,
        [this] { m_selfTest.run(m_status->profile(), m_status->backend()); },
        Button::Role::Outlined);
    line->addWidget(m_spinner = new Spinner);
    line->addStretch(1);
    m_checks = new CheckList;
    m_checks->setObjectName("checks");
    column->addWidget(m_checks);
    // The results appear below the button, which is often at the bottom of the view.
    connect(m_run, &Button::clicked, this, [this, section = column->parentWidget()] {
        verticalScrollBar()->setValue(section->y() - theme::spaceL);
    });
    return column->parentWidget();
}

void SecurityTab::refreshSandbox()
{
    const Protection protection = m_status->protection();
    const std::optional<Error> problem = m_status->problem();
    m_headline->setText(m_status->headline());
    m_remedy->setTone(problem ? Banner::Tone::Error : Banner::Tone::Warning);
    m_remedy->setText(problem ? problem->text() : protection.reduction());
    m_remedy->setVisible(!m_remedy->text().isEmpty());

    QList<CheckList::Row> rows;
    if (protection.isActive()) {
        const QList<Check> failures = m_status->failures();
        for (const Guarantee& guarantee : protection.isolation() + protection.limitations())
            rows.append(rowOfGuarantee(guarantee, failures));
    }
    m_protections->setRows(rows);
}

void SecurityTab::refreshSelfTest()
{
    QList<CheckList::Row> rows;
    for (const Check& check : m_status->checks()) {
        rows.append({check.ok ? CheckList::Mark::Passed : CheckList::Mark::Failed, check.title(),
            check.detail});
    }
    m_checks->setRows(rows);

    const bool running = m_selfTest.isRunning();
    const auto failed = int(m_status->failures().size());
    const QString profile = m_status->profile().name();
    // The button stays enabled, and so keeps the keyboard's focus.
    m_run->setText(running ? tr("Testing…") : tr("Run the self-test"));
    m_spinner->setVisible(running);
    m_verdict->setColor(failed > 0 ? Color::Error : Color::Text);
    const bool isRemote = m_status->backend().kind() == Backend::Kind::Remote;
    m_run->setVisible(!isRemote);
    if (isRemote) {
        m_verdict->setText(tr("To test a server’s sandbox, run “assay doctor” on it."));
    } else if (failed > 0) {
        m_verdict->setText(tr("%n check(s) failed in the %1 profile.", "", failed).arg(profile));
    } else if (!running && !rows.isEmpty()) {
        m_verdict->setText(tr("Every check passed in the %1 profile.").arg(profile));
    } else {
        m_verdict->setText(
            tr("Code in the %1 profile tries to get out of its sandbox and past each "
               "limit. It uses test files, and none of your data.")
                .arg(profile));
    }
}

} // namespace assay
