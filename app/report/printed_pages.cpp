#include "report/printed_pages.h"

#include "report/document_html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int pageDpi = 96;
constexpr int pageMargin = 60;
/// A heading needs this much of what follows it on its page.
constexpr int roomAfterHeading = 70;

/// Moves each heading that would end a page to the next.
void keepHeadingsWithTheirText(QTextDocument& text)
{
    const double height = text.pageSize().height();
    const auto pageAt = [height](double y) { return int(y / height); };
    const QAbstractTextDocumentLayout* layout = text.documentLayout();
    for (QTextBlock block = text.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() == 0 || !block.next().isValid())
            continue;
        const auto top = [&](const QTextBlock& each) {
            const QTextLayout* lines = each.layout();
            return layout->blockBoundingRect(each).top()
                + (lines->lineCount() ? lines->lineAt(0).y() : 0);
        };
        const double start = top(block);
        const bool followsHeading
            = block.previous().blockFormat().pageBreakPolicy() != QTextFormat::PageBreak_Auto;
        const int room = roomAfterHeading * (block.next().blockFormat().headingLevel() ? 2 : 1);
        if (followsHeading
            || pageAt(std::max(start + room, top(block.next()) + 1)) == pageAt(start))
            continue;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(block).setBlockFormat(format);
    }
}

void paintFooter(QPainter& painter, const QRectF& room, const QString& title, const QString& page)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(QColor(0x656b73));
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
        QFontMetrics(font).elidedText(title.simplified(), Qt::ElideRight, printedWidth - 80));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, page);
}

} // namespace

std::unique_ptr<QTextDocument> printedText(
    const Document& document, std::optional<double> screenRatio)
{
    auto text = std::make_unique<QTextDocument>();
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting);
    text->setDefaultFont(font);
    text->setUndoRedoEnabled(false);
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    text->setHtml(printableHtml(document));
    for (qsizetype index = 0; index < document.blocks.size(); ++index) {
        const Output& output = document.blocks[index].output;
        if (output.png.isEmpty())
            continue;
        QImage image = QImage::fromData(output.png, "png").convertToFormat(QImage::Format_RGB32);
        if (screenRatio) {
            image = image.scaled(printedSize(output.size) * *screenRatio, Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation);
        }
        text->addResource(QTextDocument::ImageResource, QUrl(u"picture:%1"_s.arg(index)), image);
    }
    return text;
}

QByteArray pdfOf(const Document& document)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const QLocale::Territory territory = QLocale().territory();
    const bool usesLetter = territory == QLocale::UnitedStates || territory == QLocale::Canada;
    writer.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});
    writer.setResolution(pageDpi);
    writer.setTitle(document.title);
    writer.setCreator(u"Assay"_s);

    const auto text = printedText(document);
    const QSizeF page(printedWidth, writer.height() - (2 * pageMargin) - 10);
    text->setPageSize(page);
    keepHeadingsWithTheirText(*text);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.translate((writer.width() - printedWidth) / 2.0, pageMargin);
    const int pages = text->pageCount();
    for (int index = 0; index < pages; ++index) {
        if (index > 0)
            writer.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF({0, index * page.height()}, page);
        context.palette.setColor(QPalette::Text, QColor(0x1d2024));
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        text->documentLayout()->draw(&painter, context);
        painter.restore();
        paintFooter(painter, {0, page.height() + 10, printedWidth, 30}, document.title,
            u"%1 / %2"_s.arg(index + 1).arg(pages));
    }
    painter.end();
    return buffer.data();
}

} // namespace assay
