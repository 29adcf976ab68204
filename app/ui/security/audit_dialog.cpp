#include "ui/security/audit_dialog.h"

#include "store/project.h"
#include "ui/chat/row_parts.h"
#include "ui/security/record_parts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/grid_view.h"
#include "ui/widgets/spreadsheet_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace assay {

AuditDialog::AuditDialog(Project& project, QWidget* parent)
    : QDialog(parent)
    , m_projectDir(project.dir())
    , m_model(new AuditModel(this))
    , m_search(makeRecordSearch(tr("Search entries, or paste a hash")))
    , m_verdict(new Banner)
    , m_saved(new Banner)
    , m_stack(new QStackedWidget)
    , m_placeholder(new EmptyState)
    , m_grid(new GridView(false))
    , m_entry(new QPlainTextEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Audit log"));
    resize(QSize(860, 620).boundedTo(parent->size()));
    m_verdict->setObjectName("auditVerdict");
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(makeEntries());
    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addLayout(makeToolbar());
    column->addWidget(m_verdict);
    column->addWidget(m_saved);
    column->addWidget(m_stack, 1);
    m_verdict->hide();
    m_saved->hide();
    prepareRecordDialog(*this, *m_search);

    m_soon.setSingleShot(true);
    m_soon.setInterval(300);
    connect(&m_soon, &QTimer::timeout, this, &AuditDialog::verify);
    connect(&project.audit(), &AuditLog::appended, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
    connect(m_search, &QLineEdit::textChanged, this, &AuditDialog::verify);
    connect(&project, &QObject::destroyed, this, &QDialog::close);
    m_placeholder->showBusy(tr("Verifying…"));
    verify();
}

QLayout* AuditDialog::makeToolbar()
{
    auto* bar = bareLayout<QHBoxLayout>(theme::spaceS);
    bar->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS);
    bar->addWidget(m_search, 1);
    addButton(
        *bar, tr("Verify again"), "verifyAudit", this,
        [this] {
            m_verdict->setText(tr("Verifying…"));
            verify();
        },
        Button::Role::Outlined);
    m_export = addButton(
        *bar, tr("Export…"), "exportAudit", this,
        [this] {
            saveRecordAs(*m_saved, tr("Export the audit log"), u"audit.jsonl"_s,
                [chain = m_model->listing().chain] { return chain.exported(); });
        },
        Button::Role::Outlined);
    m_export->setEnabled(false);
    return bar;
}

QWidget* AuditDialog::makeEntries()
{
    m_grid->setObjectName("auditEntries");
    m_grid->setAccessibleName(tr("Audit log"));
    m_grid->setModel(m_model);
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_grid->setColumnWidth(AuditModel::Time, m_grid->widthFor(0, u"0000-00-00 00:00:00"_s));
    m_grid->setColumnWidth(AuditModel::Kind, m_grid->widthFor(1, u"0"_s.repeated(14)));
    m_grid->horizontalHeader()->setStretchLastSection(true);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        &AuditDialog::showEntry);
    connect(m_grid, &GridView::copyRequested, this, &AuditDialog::copyRows);

    m_entry->setObjectName("auditEntry");
    m_entry->setAccessibleName(tr("The entry as it is stored"));
    m_entry->setFont(theme::font(TextRole::Code));
    m_entry->setReadOnly(true);
    m_entry->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_entry->setTabChangesFocus(true);
    m_entry->setWordWrapMode(QTextOption::WrapAnywhere);
    m_entry->setFrameShape(QFrame::NoFrame);
    m_entry->document()->setDocumentMargin(theme::spaceM);
    m_entry->setFixedHeight((7 * m_entry->fontMetrics().lineSpacing()) + (2 * theme::spaceM));

    auto* page = new QWidget;
    auto* column = bareLayout<QVBoxLayout>(0, page);
    column->addWidget(m_grid, 1);
    column->addWidget(new Divider);
    column->addWidget(m_entry);
    return page;
}

void AuditDialog::verify()
{
    m_job.start(
        [dir = m_projectDir, searched = m_search->text().trimmed()] {
            return AuditChain::read(dir).map(
                [&](const AuditChain& chain) { return AuditModel::Listing::of(chain, searched); });
        },
        [this](const Result<AuditModel::Listing>& listing) { present(listing); });
}

void AuditDialog::present(const Result<AuditModel::Listing>& listing)
{
    const int rowBefore = m_grid->currentIndex().row();
    const qsizetype chosen = m_model->listing().rows.value(rowBefore, -1);
    const int offset = rowBefore - m_grid->verticalScrollBar()->value();
    m_model->setListing(listing.value_or(AuditModel::Listing()));
    const auto& [chain, rows] = m_model->listing();
    m_export->setEnabled(listing.has_value());
    m_grid->verticalHeader()->setFixedWidth(
        m_grid->fontMetrics().horizontalAdvance(QString::number(chain.entries.size() * 10))
        + theme::spaceL);
    m_verdict->setVisible(chain.fault || !chain.entries.isEmpty());
    presentVerdict();
    m_stack->setCurrentIndex(rows.isEmpty() ? 0 : 1);
    if (!listing) {
        m_placeholder->showMessage(
            Icon::Warning, tr("The audit log cannot be read"), listing.error().text());
    } else if (chain.entries.isEmpty()) {
        m_placeholder->showMessage(Icon::Shield, tr("No entries"),
            tr("Steps, profiles, limits, installs, connections and requests are listed here."));
    } else if (rows.isEmpty()) {
        m_placeholder->showMessage(Icon::Search, tr("No entry matches"));
    } else {
        // The newest entry stays chosen as the log grows, and any other keeps its place.
        const int row = rowBefore > 0 ? int(std::max<qsizetype>(rows.indexOf(chosen), 0)) : 0;
        m_grid->selectRow(row);
        m_grid->verticalScrollBar()->setValue(row - offset);
    }
}

void AuditDialog::presentVerdict()
{
    const AuditChain& chain = m_model->listing().chain;
    m_verdict->setTone(chain.fault ? Banner::Tone::Error : Banner::Tone::Info);
    m_verdict->setText(chain.fault
            ? chain.verdict()
            : tr("%1 To notice a later rewrite of the whole log, keep its latest hash elsewhere.")
                  .arg(chain.verdict()));
    m_verdict->clearLinks();
    if (chain.fault)
        return;
    Button* copy = m_verdict->addLink(tr("Copy hash"));
    copy->setObjectName("copyAuditHash");
    copy->setAutoDefault(false);
    connect(copy, &Button::clicked, this, [copy, head = chain.head()] {
        QGuiApplication::clipboard()->setText(head);
        copy->setText(tr("Copied"));
    });
}

void AuditDialog::showEntry()
{
    const int row = m_grid->currentIndex().row();
    if (row < 0)
        return m_entry->clear();
    const AuditEntry& entry = m_model->entryAt(row);
    m_entry->setPlainText(
        QString::fromUtf8(entry.text.left(20'000)) + u"\n\nSHA-256 "_s + entry.hash);
}

void AuditDialog::copyRows()
{
    constexpr int mostCopied = 5000;
    const QRect block = m_grid->selectedBlock();
    if (block.height() > mostCopied) {
        m_saved->setTone(Banner::Tone::Warning);
        m_saved->setText(
            tr("Copying takes up to %L1 entries. Export the log instead.").arg(mostCopied));
        return m_saved->show();
    }
    QList<QList<SheetCell>> rows;
    for (int row = block.top(); row <= block.bottom(); ++row) {
        QList<SheetCell>& cells = rows.emplace_back();
        for (int column = 0; column < AuditModel::ColumnCount; ++column)
            cells.append({m_model->index(row, column).data().toString()});
    }
    QGuiApplication::clipboard()->setText(spreadsheetText(rows));
}

} // namespace assay
