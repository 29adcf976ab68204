#include "ui/files/file_preview.h"

#include "core/background.h"
#include "core/text.h"
#include "data/data_service.h"
#include "ui/chat/row_parts.h"
#include "ui/import/sample_grid.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedLayout>

namespace assay {

class FilePreview::Picture : public QWidget {
public:
    void setImage(const QImage& image)
    {
        m_image = image;
        m_scaled = {};
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QSize room
            = size().shrunkBy({theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceS});
        QRect place({}, m_image.size().scaled(room.boundedTo(m_image.size()), Qt::KeepAspectRatio));
        place.moveCenter(rect().center());
        if (const QSize pixels = place.size() * devicePixelRatio(); m_scaled.size() != pixels)
            m_scaled = m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter painter(this);
        // Charts with a clear background are drawn for paper.
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, m_scaled);
    }

private:
    QImage m_image;
    QImage m_scaled;
};

FilePreview::FilePreview(DataService& service, QWidget* parent)
    : QWidget(parent)
    , m_service(service)
    , m_pages(new QStackedLayout)
    , m_message(new EmptyState)
    , m_text(new QPlainTextEdit)
    , m_picture(new Picture)
    , m_grid(new SampleGrid)
    , m_note(smallParagraph({}))
{
    m_text->setObjectName("fileText");
    m_text->setAccessibleName(tr("Start of the file"));
    m_text->setFont(theme::font(TextRole::Code));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    m_text->setAcceptDrops(false);
    m_text->document()->setDocumentMargin(theme::spaceM);
    m_picture->setObjectName("filePicture");
    m_picture->setAccessibleName(tr("Picture"));
    m_note->setContentsMargins(theme::spaceM, theme::spaceXs, theme::spaceM, theme::spaceS);

    auto* column = bareLayout<QVBoxLayout>(0, this);
    column->addLayout(m_pages, 1);
    column->addWidget(m_note);
    for (QWidget* page : std::initializer_list<QWidget*>{m_message, m_text, m_picture, m_grid})
        m_pages->addWidget(page);

    // So that running down the list with an arrow key reads nothing.
    m_pause.setInterval(80);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FilePreview::load);
}

void FilePreview::setFile(const WorkspaceFile& file)
{
    const WorkspaceFile before = std::exchange(m_file, file);
    if (before == file)
        return;
    if (before.root != file.root || before.path != file.path) {
        m_job.reset();
        m_text->clear();
        m_picture->setImage({});
        m_message->showBusy(tr("Reading…"));
        showPage(m_message, {});
    }
    // A file that keeps growing is read again only once the last reading is in.
    m_isStale = true;
    if (!m_job)
        m_pause.start();
}

void FilePreview::load()
{
    m_isStale = false;
    if (m_file.path.isEmpty())
        return;
    m_job = std::make_unique<QObject>();
    inDetachedThread(
        m_job.get(), [file = m_file] { return FileContent::read(file); },
        [this](const Result<FileContent>& content) {
            if (!content) {
                m_message->showMessage(Icon::Warning, tr("No preview"), content.error().text());
                showPage(m_message, {});
            } else if (m_file.isFile() && m_file.entry.size > 0
                && isPreviewedAsTable(m_file.path)) {
                loadTable(*content);
            } else {
                present(*content);
            }
        });
}

void FilePreview::loadTable(const FileContent& otherwise)
{
    constexpr int rows = 100;
    const NamedFile source{m_file.entry.name, m_file.root + u'/' + m_file.path};
    m_service.preview({m_file.title(), {source}, {}, rows}, m_job.get(),
        [this, otherwise](const Result<Preview>& preview) {
            if (!preview) {
                FileContent content = otherwise;
                content.note = shortened(preview.error().message, 300);
                return present(content);
            }
            const qint64 count = preview->table.rows.size();
            const bool isWhole = !preview->partial && preview->table.rowCount <= count;
            m_grid->setTable(preview->table);
            showPage(m_grid, isWhole ? formatRows(count) : tr("The first rows are shown."));
        });
}

void FilePreview::present(const FileContent& content)
{
    if (!content.picture.isNull()) {
        m_picture->setImage(content.picture);
        showPage(m_picture, content.note);
    } else if (content.text) {
        const int scrolled = m_text->verticalScrollBar()->value();
        if (*content.text != m_text->toPlainText())
            m_text->setPlainText(*content.text);
        m_text->verticalScrollBar()->setValue(scrolled);
        showPage(m_text, content.note);
    } else {
        m_message->showMessage(
            m_file.isFolder() ? Icon::Folder : Icon::File, content.kind, content.note);
        showPage(m_message, {});
    }
}

void FilePreview::showPage(QWidget* page, const QString& note)
{
    m_pages->setCurrentWidget(page);
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
    if (m_job)
        m_job.release()->deleteLater();
    if (m_isStale)
        m_pause.start();
}

} // namespace assay
