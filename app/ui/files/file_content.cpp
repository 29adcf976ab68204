#include "ui/files/file_content.h"

#include "core/text.h"
#include "data/file_types.h"
#include "data/source_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qint64 previewedTextBytes = 64 << 10;
constexpr qsizetype previewedLineLength = 1000;
constexpr qint64 largestPictureBytes = 32 << 20;
constexpr int largestPictureMegapixels = 32;
constexpr int previewedPictureSide = 2000;

/// The content chooses, and only among these: no other decoder ever sees the file.
const char* pictureFormatOf(const QByteArray& start)
{
    if (start.startsWith("\x89PNG\r\n\x1a\n"))
        return "png";
    if (start.startsWith("\xff\xd8\xff"))
        return "jpeg";
    return start.startsWith("GIF87a") || start.startsWith("GIF89a") ? "gif" : nullptr;
}

FileContent pictureContent(QByteArray bytes, const char* format)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const bool fits = bytes.size() <= largestPictureBytes && !size.isEmpty()
        && qint64(size.width()) * size.height() <= largestPictureMegapixels * qint64{1'000'000};
    QImage picture = fits ? reader.read() : QImage();
    if (picture.isNull()) {
        return {.note = FileContent::tr(
                    "This picture is damaged, or is over the limit of %1 or %2 million pixels.")
                    .arg(formatBytes(largestPictureBytes),
                        QLocale().toString(largestPictureMegapixels))};
    }
    const QString note
        = FileContent::tr("%1 × %2 pixels").arg(picture.width()).arg(picture.height());
    if (std::max(picture.width(), picture.height()) > previewedPictureSide) {
        picture = picture.scaled(previewedPictureSide, previewedPictureSide, Qt::KeepAspectRatio,
            Qt::SmoothTransformation);
    }
    return {.picture = picture, .note = note};
}

std::optional<QString> decodedText(const QByteArray& bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = QString::fromLatin1(bytes);
    if (text.contains(QChar()))
        return std::nullopt;
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
    static const QRegularExpression control(uR"([^\P{Cc}\t])"_s);
    QStringList lines = text.split(lineEnd);
    for (QString& line : lines)
        line = shortened(line, previewedLineLength)
                   .replace(control, QChar(QChar::ReplacementCharacter));
    return lines.join(u'\n');
}

} // namespace

Result<FileContent> FileContent::read(const WorkspaceFile& file)
{
    if (file.isFolder()) {
        return measureWorkspaceFolder(file.root, file.path).map([](const WorkspaceTotals& totals) {
            return FileContent{.kind = tr("Folder"), .note = describeTotals(totals)};
        });
    }
    if (file.entry.kind == WorkspaceEntry::Kind::Link)
        return FileContent{.kind = tr("Link"), .note = tr("Assay follows no link in a workspace.")};
    if (!file.isFile())
        return FileContent{.kind = tr("No preview"),
            .note = tr("This is not a regular file, or its name is not valid text.")};

    const auto opened = openWorkspaceFile(file.root, file.path);
    if (!opened)
        return errorOf(opened);
    QFile& source = **opened;
    const QByteArray start = source.read(previewedTextBytes);
    if (source.error() != QFile::NoError)
        return unreadableSource(file.path, source.errorString());
    if (start.isEmpty())
        return FileContent{.kind = tr("This file is empty")};
    FileContent content;
    if (const char* format = pictureFormatOf(start)) {
        content = pictureContent(
            start + source.read(std::min(source.size(), largestPictureBytes)), format);
    } else if (!start.startsWith("%PDF-")) {
        content.text = decodedText(start);
        if (content.text && source.size() > start.size())
            content.note = tr("The first %1 are shown.").arg(formatBytes(previewedTextBytes));
    }
    if (!content.text && content.picture.isNull()) {
        content.kind = QMimeDatabase().mimeTypeForFileNameAndData(file.entry.name, start).comment();
        if (content.note.isEmpty())
            content.note = tr("There is no preview of this kind of file. Save a copy to open it.");
    }
    return content;
}

bool isPreviewedAsTable(const QString& path)
{
    static const QRegularExpression prose(
        uR"(\.(txt|log|json)\z)"_s, QRegularExpression::CaseInsensitiveOption);
    return hasDataSuffix(path) && !path.contains(prose);
}

bool hasPictureSuffix(const QString& path)
{
    static const QRegularExpression picture(
        uR"(\.(png|jpe?g|gif)\z)"_s, QRegularExpression::CaseInsensitiveOption);
    return path.contains(picture);
}

} // namespace assay
