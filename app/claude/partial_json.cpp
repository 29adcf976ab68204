#include "claude/partial_json.h"

#include "core/text.h"

#include <optional>

namespace assay {
namespace {

/// Decodes the escape after the backslash at `position`, and moves to its last character.
std::optional<QChar> readEscape(QStringView json, qsizetype& position)
{
    if (++position >= json.size())
        return std::nullopt;
    if (json[position] == u'u') {
        if (position + 4 >= json.size())
            return std::nullopt;
        bool isHex = false;
        const char16_t unit = json.sliced(position + 1, 4).toUShort(&isHex, 16);
        position += 4;
        return isHex ? QChar(unit) : QChar(QChar::ReplacementCharacter);
    }
    constexpr QStringView letters = u"bfnrt";
    constexpr QStringView controls = u"\b\f\n\r\t";
    const qsizetype index = letters.indexOf(json[position]);
    return index < 0 ? json[position] : controls[index];
}

/// Decodes the string that opens at `position`, and moves to its closing quote or to the end.
QString readString(QStringView json, qsizetype& position)
{
    QString text;
    for (++position; position < json.size(); ++position) {
        if (json[position] == u'"')
            return text;
        const auto next = json[position] == u'\\' ? readEscape(json, position) : json[position];
        if (!next)
            break;
        text += *next;
    }
    position = json.size();
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text.chop(1);
    return text;
}

} // namespace

QString partialStringField(QStringView json, QStringView field)
{
    int depth = 0;
    bool inValue = false;
    QString key;
    for (qsizetype position = 0; position < json.size(); ++position) {
        const QChar next = json[position];
        if (next == u'"') {
            QString text = readString(json, position);
            if (depth == 1 && !inValue)
                key = std::move(text);
            else if (depth == 1 && key == field)
                return wellFormed(std::move(text));
        } else if (next == u'{' || next == u'[') {
            ++depth;
        } else if (next == u'}' || next == u']') {
            --depth;
        } else if (depth == 1 && (next == u':' || next == u',')) {
            inValue = next == u':';
        }
    }
    return {};
}

} // namespace assay
