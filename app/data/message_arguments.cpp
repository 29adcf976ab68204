#include "data/message_arguments.h"

#include "core/text.h"

#include <QLocale>

#include <algorithm>
#include <limits>

namespace assay {

MessageArguments::MessageArguments(QJsonObject args)
    : m_args(std::move(args))
{
}

QString MessageArguments::text(QStringView key) const
{
    return shortened(m_args[key].toString(), 500);
}

QString MessageArguments::number(QStringView key) const
{
    return QLocale().toString(m_args[key].toInteger());
}

QString MessageArguments::bytes(QStringView key) const
{
    return formatBytes(m_args[key].toInteger());
}

QString MessageArguments::line() const
{
    return QString::number(m_args[u"line"].toInteger());
}

int MessageArguments::count(QStringView key) const
{
    return static_cast<int>(
        std::clamp<qint64>(m_args[key].toInteger(), 0, std::numeric_limits<int>::max()));
}

QString MessageArguments::list(QStringView key, QStringView totalKey) const
{
    constexpr qsizetype maxNamed = 5;
    QStringList names;
    for (const QString& name : m_args[key].toVariant().toStringList().mid(0, maxNamed))
        names += tr("“%1”").arg(shortened(name, 60));
    const auto more = static_cast<int>(count(totalKey) - names.size());
    if (more > 0)
        names += tr("%n more", nullptr, more);
    return QLocale().createSeparatedList(names);
}

} // namespace assay
