#include "ui/chat/chat_pane.h"
#include "ui/chat/profile_badge.h"
#include "ui/data/data_pane.h"
#include "ui/main_window.h"
#include "ui/security/audit_dialog.h"
#include "ui/security/privacy_section.h"
#include "ui/security/records_section.h"
#include "ui/security/security_tab.h"
#include "ui/security/sent_dialog.h"

namespace assay {
namespace {

void bringForward(QWidget& dialog)
{
    dialog.show();
    dialog.raise();
    dialog.activateWindow();
}

} // namespace

void MainWindow::addSecurityTab()
{
    auto* tab = new SecurityTab(m_workbench);
    auto* records = new RecordsSection(m_workbench);
    connect(records, &RecordsSection::sentWanted, this, &MainWindow::showSent);
    connect(records, &RecordsSection::auditWanted, this, &MainWindow::showAudit);
    auto* privacy = new PrivacySection(m_workbench);
    connect(m_chat, &ChatPane::privacyWanted, tab, [this, tab, privacy] {
        showSecurity();
        // Once the tab has been laid out.
        QTimer::singleShot(0, tab, [tab, privacy] { tab->ensureWidgetVisible(privacy); });
    });
    connect(m_chat->findChild<ProfileBadge*>(), &ProfileBadge::securityWanted, this,
        &MainWindow::showSecurity);
    tab->addSection(privacy);
    tab->addSection(records);
    m_data->addTab(m_security = tab, tr("Security"));
}

void MainWindow::showSecurity()
{
    m_data->showTab(m_security);
    m_data->show();
    m_security->setFocus();
}

void MainWindow::showSent()
{
    if (!m_sent)
        m_sent = new SentDialog(m_workbench, this);
    bringForward(*m_sent);
}

void MainWindow::showAudit()
{
    if (!m_audit)
        m_audit = new AuditDialog(m_workbench.project()->project(), this);
    bringForward(*m_audit);
}

} // namespace assay
