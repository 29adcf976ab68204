#include "ui/data/cell_viewer.h"

#include "core/text.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/view_words.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace assay {

CellViewer::CellViewer(
    DataService& service, const PagedTableModel& model, qint64 row, int section, QWidget* parent)
    : QDialog(parent)
    , m_text(new QPlainTextEdit)
    , m_status(new Label(tr("Reading…"), TextRole::Small, Color::Muted))
{
    const int column = model.columns()[section];
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(
        tr("%1, row %2").arg(ViewWords::name(model.table(), column), locale().toString(row + 1)));
    resize(560, 380);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(windowTitle());
    m_status->setOverflow(Label::Overflow::Wrap);

    auto* copy = new Button(tr("Copy"));
    copy->setEnabled(false);
    auto* done = new Button(tr("Close"), Button::Role::Primary);
    connect(
        copy, &Button::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_whole); });
    connect(done, &Button::clicked, this, &QDialog::close);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    buttons->addWidget(copy);
    buttons->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_text, 1);
    layout->addLayout(buttons);

    service.request(viewPageRequest(model.shownView(), row, 1, {column}, longestCopied),
        {model.path()}, {}, this, {},
        [this, copy, format = model.format(column)](const Result<QJsonObject>& page) {
            if (!page) {
                m_status->setColor(Color::Error);
                return m_status->setText(page.error().text());
            }
            const QJsonValue value = page->value(u"rows")[0][0];
            copy->setEnabled(!value.isNull());
            showValue(format.brief(exactText(value)), value.isNull());
        });
}

void CellViewer::showValue(const QString& text, bool missing)
{
    m_whole = text;
    m_text->setPlainText(shortened(text, longestShown));
    const auto letters
        = std::ranges::count_if(text, [](QChar unit) { return !unit.isLowSurrogate(); });
    if (missing)
        m_status->setText(tr("The value is missing."));
    else if (letters >= longestCopied)
        m_status->setText(
            tr("Only the start is shown. Copy takes %L1 characters.").arg(longestCopied));
    else if (text.size() > longestShown)
        m_status->setText(
            tr("Only the start is shown. Copy takes all %L1 characters.").arg(letters));
    else
        m_status->setText(tr("%Ln character(s)", nullptr, int(letters)));
}

} // namespace assay
