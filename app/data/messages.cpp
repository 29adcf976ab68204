#include "data/messages.h"

#include "core/text.h"
#include "data/format_messages.h"
#include "data/message_arguments.h"
#include "data/reader_messages.h"
#include "data/table.h"

#include <QCoreApplication>

namespace assay {
namespace {

/// Words for what any job of the service may send. The readers' codes are worded beside this file.
class ImportWording {
    Q_DECLARE_TR_FUNCTIONS(ImportWording)

public:
    static QString notice(const QString& kind, const QJsonObject& json);
    static Error error(const QString& code, const QJsonObject& json, const QString& path);
};

QString ImportWording::notice(const QString& kind, const QJsonObject& json)
{
    auto words = formatNotice(kind, json);
    if (!words)
        words = readerNotice(kind, json);
    QString sentence = words.value_or(tr("The reader noted “%1”.").arg(shortened(kind, 60)));
    const MessageArguments args(json);
    if (args.text(u"file").isEmpty())
        return sentence;
    if (const int more = args.count(u"more_files"); more > 0)
        return tr("%1 and %n more: %2", nullptr, more).arg(args.text(u"file"), sentence);
    return tr("%1: %2").arg(args.text(u"file"), sentence);
}

Error ImportWording::error(const QString& code, const QJsonObject& json, const QString& path)
{
    for (auto refusal : {formatRefusal(code, json, path), readerRefusal(code, json, path)}) {
        if (refusal)
            return *refusal;
    }
    const MessageArguments args(json);
    if (code == u"empty")
        return {tr("%1 is empty.").arg(path), {}, Error::Kind::BadInput};
    if (code == u"binary") {
        return {tr("%1 holds binary data, not text.").arg(path),
            tr("Save the table as CSV in UTF-8 and add that."), Error::Kind::BadInput};
    }
    if (code == u"too_many_cells") {
        return {tr("At most %1 cells can be shown at once.").arg(args.number(u"limit")),
            tr("Ask for fewer rows."), Error::Kind::BadInput};
    }
    const QString freeSpace = tr("Free some space and try again.");
    if (code == u"no_space") {
        return {tr("Storing %1 needs about %2, but the disk has only %3 free.")
                    .arg(path, args.bytes(u"needed"), args.bytes(u"free")),
            freeSpace};
    }
    if (code == u"disk_full")
        return {tr("The disk became full while %1 was being stored.").arg(path), freeSpace};
    if (code == u"damaged_table") {
        return {tr("The stored table %1 is damaged.").arg(path),
            tr("Remove it and add its file again.")};
    }
    const QString detail = args.text(u"detail");
    return {
        tr("%1 could not be read: %2").arg(path, detail.isEmpty() ? shortened(code, 60) : detail)};
}

} // namespace

QString Notice::message() const
{
    return ImportWording::notice(kind, args);
}

Error serviceError(const QString& code, const QJsonObject& args, const QString& path)
{
    // Of a folder or a zip, the file at fault is named too.
    const QString file = MessageArguments(args).text(u"file");
    return ImportWording::error(code, args, file.isEmpty() ? path : path + u'/' + file);
}

} // namespace assay
