#include "ui/chat/install_row.h"

#include "agent/conversation.h"
#include "store/package_library.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/progress_line.h"

namespace assay {
namespace {

QString installStatusText(const Install& install)
{
    if (install.state == Install::State::Installed)
        return InstallRow::tr("Installed");
    return install.state == Install::State::Declined ? InstallRow::tr("Declined")
                                                     : InstallRow::tr("Not installed");
}

} // namespace

InstallRow::InstallRow(Conversation& conversation)
    : Row(conversation)
    , m_heading(new Label({}, TextRole::Strong))
    , m_status(new Pill)
    , m_names(new Label({}, TextRole::Code))
    , m_reason(new Label({}, TextRole::Small, Color::Muted))
    , m_approval(makeApprovalBar())
    , m_progress(new ProgressLine("cancelInstall"))
    , m_problem(new Banner(Banner::Tone::Warning))
{
    m_heading->setOverflow(Label::Overflow::Elide);
    m_names->setObjectName("requestedPackages");
    m_names->setOverflow(Label::Overflow::Wrap);
    m_names->setSelectable(true);
    m_reason->setOverflow(Label::Overflow::Wrap);
    m_problem->setObjectName("installProblem");

    auto* top = bareLayout<QHBoxLayout>(theme::spaceS);
    top->addWidget(m_heading, 1);
    top->addWidget(m_status);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(theme::spaceM, theme::spaceM, theme::spaceM, theme::spaceM);
    body->setSpacing(theme::spaceS);
    body->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{m_names, m_reason, m_approval, m_progress})
        body->addWidget(part);
    auto* card = new Card;
    bareLayout<QVBoxLayout>(0, this)->addWidget(card);
    auto* column = bareLayout<QVBoxLayout>(0, card);
    column->addLayout(body);
    column->addWidget(m_problem);

    PackageLibrary& library = conversation.packages();
    connect(m_progress, &ProgressLine::cancelled, &library, &PackageLibrary::cancel);
    connect(&library, &PackageLibrary::progressed, this, &InstallRow::showProgress);
}

QWidget* InstallRow::makeApprovalBar()
{
    return makeDecisionBar(tr("Check the spelling: anyone can publish a package. Its dependencies "
                              "come with it, and run only in the sandbox."),
        tr("Install"), "Install", this,
        [this](bool approved) { m_conversation.decideStep(approved); });
}

void InstallRow::present(const Item& item, const RowPlace& /*place*/)
{
    using enum Install::State;
    const Install& install = item.install;
    m_heading->setText(install.isOpen() ? tr("Claude asks to install packages")
                                        : tr("Claude asked to install packages"));
    m_status->setText(installStatusText(install));
    m_status->setTone(install.state == Installed ? Pill::Tone::Accent : Pill::Tone::Muted);
    m_status->setVisible(!install.isOpen());
    // One on each line, so that wrapping cannot hide where a name ends.
    m_names->setText(install.state == Installed ? install.message : install.names.join(u'\n'));
    m_names->setVisible(!install.names.isEmpty());
    m_reason->setText(tr("Claude’s reason: %1").arg(install.reason));
    m_reason->setVisible(!install.reason.isEmpty());
    m_approval->setVisible(install.state == AwaitingApproval);
    m_progress->setVisible(install.state == Running);
    m_problem->setText(install.message);
    m_problem->setVisible(install.state == Failed);
    showProgress();
}

void InstallRow::showProgress()
{
    m_progress->setText(m_conversation.packages().progress().describe());
}

} // namespace assay
