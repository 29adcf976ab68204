#include "ui/import/import_words.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QList<OptionChoice> encodingChoices()
{
    QList<OptionChoice> choices{{u"utf-8"_s, u"UTF-8"_s}, {u"utf-16-le"_s, u"UTF-16 LE"_s},
        {u"utf-16-be"_s, u"UTF-16 BE"_s}};
    const auto add = [&](const QString& script, const QStringList& names) {
        for (const QString& name : names)
            choices.append({name.toLower(), u"%1 · %2"_s.arg(script, name)});
    };
    add(ImportWords::tr("Western"),
        {u"Windows-1252"_s, u"ISO-8859-15"_s, u"Macintosh"_s, u"CP850"_s});
    add(ImportWords::tr("Central European"), {u"Windows-1250"_s, u"ISO-8859-2"_s});
    add(ImportWords::tr("Cyrillic"), {u"Windows-1251"_s, u"KOI8-R"_s, u"CP866"_s});
    add(ImportWords::tr("Greek"), {u"Windows-1253"_s});
    add(ImportWords::tr("Turkish"), {u"Windows-1254"_s});
    add(ImportWords::tr("Hebrew"), {u"Windows-1255"_s});
    add(ImportWords::tr("Arabic"), {u"Windows-1256"_s});
    add(ImportWords::tr("Japanese"), {u"Shift_JIS"_s, u"EUC-JP"_s});
    add(ImportWords::tr("Chinese"), {u"GB18030"_s, u"Big5"_s});
    add(ImportWords::tr("Korean"), {u"EUC-KR"_s});
    return choices;
}

} // namespace

QList<OptionChoice> ImportWords::choicesFor(const QString& key)
{
    if (key == u"encoding")
        return encodingChoices();
    if (key == u"separator") {
        return {{u"comma"_s, tr("Comma")}, {u"semicolon"_s, tr("Semicolon")},
            {u"tab"_s, tr("Tab", "the character")}, {u"pipe"_s, tr("Vertical bar")},
            {u"space"_s, tr("Space", "the character")}, {u"none"_s, tr("No separator")}};
    }
    if (key == u"quote") {
        return {{u"double"_s, u"\"…\""_s}, {u"single"_s, u"'…'"_s}, {u"none"_s, tr("No quotes")}};
    }
    if (key == u"escape")
        return {{u"double"_s, tr("Doubled")}, {u"backslash"_s, tr("After a backslash")}};
    if (key == u"decimal")
        return {{u"point"_s, u"1,234.56"_s}, {u"comma"_s, u"1.234,56"_s}};
    if (key == u"dates") {
        return {{u"dmy"_s, tr("Day first")}, {u"mdy"_s, tr("Month first")},
            {u"ymd"_s, tr("Year first")}};
    }
    if (key == u"missing")
        return {{u""_s, tr("Only empty cells")}};
    if (key == u"type") {
        return {{u"text"_s, tr("text")}, {u"integer"_s, tr("integer")},
            {u"decimal"_s, tr("decimal")}, {u"exact"_s, tr("exact decimal")},
            {u"boolean"_s, tr("boolean")}, {u"date"_s, tr("date")},
            {u"datetime"_s, tr("date and time")}, {u"time"_s, tr("time")}};
    }
    return {};
}

QString ImportWords::titleOf(const QString& key, const QString& value)
{
    for (const OptionChoice& choice : choicesFor(key)) {
        if (choice.value == value)
            return choice.title;
    }
    return value;
}

} // namespace assay
