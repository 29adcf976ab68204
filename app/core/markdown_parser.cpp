#include "core/markdown_parser.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

#include <md4c.h>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

using BlockKind = MarkdownBlock::Kind;

constexpr qsizetype longestPiece = 3000;
constexpr qsizetype rowsSampledForNumbers = 20;

QString decodeEntity(const QString& entity)
{
    static const QHash<QString, char16_t> named{{u"&amp;"_s, u'&'}, {u"&lt;"_s, u'<'},
        {u"&gt;"_s, u'>'}, {u"&quot;"_s, u'"'}, {u"&apos;"_s, u'\''}, {u"&nbsp;"_s, 0xa0},
        {u"&ndash;"_s, 0x2013}, {u"&mdash;"_s, 0x2014}, {u"&times;"_s, 0xd7}, {u"&plusmn;"_s, 0xb1},
        {u"&le;"_s, 0x2264}, {u"&ge;"_s, 0x2265}};
    if (const char16_t known = named.value(entity))
        return QChar(known);
    if (!entity.startsWith("&#"_L1))
        return entity;
    const bool hex = entity.at(2).toLower() == u'x';
    const char32_t code = entity.mid(hex ? 3 : 2).chopped(1).toUInt(nullptr, hex ? 16 : 10);
    return code <= QChar::LastValidCodePoint && QChar::isPrint(code) ? QString::fromUcs4(&code, 1)
                                                                     : entity;
}

QString webAddress(const MD_ATTRIBUTE& href)
{
    const QUrl url(QString::fromUtf8(href.text, href.size).replace("&amp;"_L1, "&"_L1));
    const bool web = url.scheme() == "http"_L1 || url.scheme() == "https"_L1;
    // The encoded form shows a look-alike host for what it is.
    return web && url.isValid() && !url.host().isEmpty() ? url.toString(QUrl::FullyEncoded)
                                                         : QString();
}

/// "1,204", "-3.5%", "$412k", but not a date or a code.
bool looksLikeNumber(const QString& text)
{
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    return letters <= 2 && std::ranges::any_of(text, [](QChar c) { return c.isDigit(); })
        && !text.front().isLetter() && text.indexOf(u'-', 2) < 0;
}

MarkdownText sliceOf(const MarkdownText& whole, int start, int length)
{
    MarkdownText part{whole.text.mid(start, length), {}, whole.alignment};
    for (MarkdownSpan span : whole.spans) {
        const int end = qMin(span.start + span.length - start, length);
        span.start = qMax(span.start - start, 0);
        span.length = end - span.start;
        if (span.length > 0)
            part.spans.append(span);
    }
    return part;
}

/// Where the piece that begins at `start` ends, and where the next begins.
std::pair<int, int> pieceEnd(const QString& text, int start, bool code)
{
    const QStringView window = QStringView(text).mid(start, longestPiece);
    qsizetype cut = code ? window.indexOf(u'\n') : -1;
    if (cut < 0 && start + window.size() < text.size()) {
        cut = window.lastIndexOf(QChar::LineSeparator);
        if (cut < 0)
            cut = window.lastIndexOf(u' ');
    }
    if (cut >= 0)
        return {start + int(cut), start + int(cut) + 1};
    const int end
        = start + int(window.size()) - int(window.size() > 1 && window.back().isHighSurrogate());
    return {end, end};
}

/// GitHub takes a table straight after a line of text, and "|-|" under its header. Some versions
/// of md4c want an empty line and three dashes.
QString withStrictTables(const QString& markdown)
{
    static const QRegularExpression underline(uR"(\A(?=.*\|)(?=.*-)[-|: \r]+\z)"_s);
    QStringList lines = markdown.split(u'\n');
    bool fenced = false;
    bool inTable = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QStringView line = QStringView(lines[i]).trimmed();
        inTable &= !line.isEmpty();
        if (line.startsWith("```"_L1) || line.startsWith("~~~"_L1)) {
            fenced = !fenced;
        } else if (!fenced && !inTable && i > 0 && lines[i - 1].contains(u'|')
            && underline.match(lines[i]).hasMatch()) {
            inTable = true;
            lines[i].replace(u'-', "---"_L1);
            lines[i - 1].prepend(u'\n');
        }
    }
    return lines.join(u'\n');
}

/// Flattens md4c's events into blocks.
class BlockCollector {
public:
    QList<MarkdownBlock> blocks;
    bool hasMarks = false;

    void enterBlock(MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
            return addCell(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align);
        close();
        switch (type) {
        case MD_BLOCK_QUOTE:
            ++m_quoteDepth;
            break;
        case MD_BLOCK_UL:
            m_lists.append(-1);
            break;
        case MD_BLOCK_OL:
            m_lists.append(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
            break;
        case MD_BLOCK_LI:
            startItem(*static_cast<const MD_BLOCK_LI_DETAIL*>(detail));
            break;
        case MD_BLOCK_HR:
            open(BlockKind::Rule);
            break;
        case MD_BLOCK_CODE:
            open(BlockKind::Code);
            break;
        case MD_BLOCK_TABLE:
            m_tableStart = blocks.size();
            break;
        case MD_BLOCK_TR:
            open(BlockKind::TableRow);
            break;
        case MD_BLOCK_H:
            open(BlockKind::Heading);
            m_open->headingLevel = int(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
            break;
        default:
            break;
        }
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
            return;
        if (type == MD_BLOCK_LI && !m_marker.isEmpty())
            open(BlockKind::Paragraph);
        close();
        if (type == MD_BLOCK_QUOTE)
            --m_quoteDepth;
        else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            m_lists.removeLast();
        else if (type == MD_BLOCK_TABLE)
            finishTable();
    }

    void enterSpan(MD_SPANTYPE type, const void* detail)
    {
        MarkdownSpan style = m_styles.value(m_styles.size() - 1);
        style.bold |= type == MD_SPAN_STRONG;
        style.italic |= type == MD_SPAN_EM || type == MD_SPAN_IMG;
        style.code |= type == MD_SPAN_CODE;
        if (type == MD_SPAN_A)
            style.link = webAddress(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
        m_styles.append(style);
    }

    void leaveSpan()
    {
        if (!m_styles.isEmpty())
            m_styles.removeLast();
    }

    void addText(MD_TEXTTYPE type, QString text)
    {
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR)
            text = QChar(QChar::LineSeparator);
        else if (type == MD_TEXT_NULLCHAR)
            text = QChar(QChar::ReplacementCharacter);
        else if (type == MD_TEXT_ENTITY)
            text = decodeEntity(text);

        if (!m_open)
            open(BlockKind::Paragraph);
        if (m_open->cells.isEmpty())
            return;
        if (!hasMarks || type == MD_TEXT_ENTITY)
            return addPiece({text, m_mark});
        for (const MarkedPiece& piece : splitMarked(text, m_mark))
            addPiece(piece);
    }

private:
    void addPiece(const MarkedPiece& piece)
    {
        MarkdownText& cell = m_open->cells.last();
        if (!m_styles.isEmpty() || piece.mark >= 0) {
            MarkdownSpan& span = cell.spans.emplace_back(m_styles.value(m_styles.size() - 1));
            span.start = int(cell.text.size());
            span.length = int(piece.text.size());
            span.mark = piece.mark;
        }
        cell.text += piece.text;
    }

    void open(BlockKind kind)
    {
        m_open = MarkdownBlock{.kind = kind,
            .listDepth = int(m_lists.size()),
            .quoteDepth = m_quoteDepth,
            .marker = std::exchange(m_marker, {})};
        m_open->tight
            = !m_open->marker.isEmpty() && !blocks.isEmpty() && blocks.last().listDepth > 0;
        if (kind != BlockKind::TableRow)
            m_open->cells.resize(1);
    }

    void close()
    {
        if (!m_open)
            return;
        if (m_open->kind == BlockKind::TableRow)
            blocks.append(std::move(*m_open));
        else
            appendInPieces(*m_open);
        m_open.reset();
    }

    void appendInPieces(MarkdownBlock& block)
    {
        const MarkdownText whole = block.cells.first();
        int start = 0;
        do {
            const auto [end, next] = pieceEnd(whole.text, start, block.kind == BlockKind::Code);
            block.cells = {sliceOf(whole, start, end - start)};
            block.first = start == 0;
            block.last = next >= whole.text.size();
            blocks.append(block);
            block.marker.clear();
            start = next;
        } while (!block.last);
    }

    void addCell(MD_ALIGN align)
    {
        if (!m_open)
            return;
        Qt::Alignment alignment;
        alignment.setFlag(Qt::AlignLeft, align == MD_ALIGN_LEFT);
        alignment.setFlag(Qt::AlignHCenter, align == MD_ALIGN_CENTER);
        alignment.setFlag(Qt::AlignRight, align == MD_ALIGN_RIGHT);
        m_open->cells.append({{}, {}, alignment});
    }

    void startItem(const MD_BLOCK_LI_DETAIL& item)
    {
        if (item.is_task)
            m_marker = item.task_mark == ' ' ? u"☐"_s : u"☑"_s;
        else if (m_lists.last() >= 0)
            m_marker = QString::number(m_lists.last()++) + u'.';
        else
            m_marker = m_lists.size() % 2 ? u"•"_s : u"◦"_s;
    }

    bool isNumberColumn(qsizetype column) const
    {
        const qsizetype end = qMin(blocks.size(), m_tableStart + 1 + rowsSampledForNumbers);
        int balance = 0;
        for (qsizetype row = m_tableStart + 1; row < end; ++row) {
            const QString& text = blocks[row].cells[column].text;
            if (!text.isEmpty())
                balance += looksLikeNumber(text) ? 1 : -1;
        }
        return balance > 0;
    }

    void finishTable()
    {
        const QList<MarkdownText> header = blocks.value(m_tableStart).cells;
        for (qsizetype row = m_tableStart; row < blocks.size(); ++row) {
            blocks[row].first = row == m_tableStart;
            blocks[row].last = row == blocks.size() - 1;
            blocks[row].cells.resize(header.size());
        }
        for (qsizetype column = 0; column < header.size(); ++column) {
            if (header[column].alignment || !isNumberColumn(column))
                continue;
            for (qsizetype row = m_tableStart; row < blocks.size(); ++row)
                blocks[row].cells[column].alignment = Qt::AlignRight;
        }
    }

    std::optional<MarkdownBlock> m_open;
    QList<qint64> m_lists; ///< The next number of each open list; -1 for bullets.
    QList<MarkdownSpan> m_styles;
    QString m_marker;
    qsizetype m_tableStart = 0;
    int m_quoteDepth = 0;
    int m_mark = -1;
};

BlockCollector& collectorAt(void* data)
{
    return *static_cast<BlockCollector*>(data);
}

} // namespace

QList<MarkdownBlock> parseMarkdown(const QString& markdown, const QList<TextSpan>& marks)
{
    MD_PARSER parser{};
    parser.flags
        = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_PERMISSIVEURLAUTOLINKS;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* data) {
        collectorAt(data).enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void*, void* data) {
        collectorAt(data).leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* data) {
        collectorAt(data).enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE, void*, void* data) {
        collectorAt(data).leaveSpan();
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
        collectorAt(data).addText(type, QString::fromUtf8(text, size));
        return 0;
    };

    BlockCollector collector;
    collector.hasMarks = !marks.isEmpty();
    const QByteArray utf8
        = withStrictTables(marks.isEmpty() ? markdown : withMarks(markdown, marks)).toUtf8();
    md_parse(utf8.constData(), MD_SIZE(utf8.size()), &parser, &collector);
    return std::move(collector.blocks);
}

} // namespace assay
