#include "agent/titles.h"

#include "core/text.h"

#include <QTextBoundaryFinder>

namespace assay {

QString titleFor(const QString& message)
{
    constexpr qsizetype shortest = 20;
    constexpr qsizetype longest = 60;
    const QString line = shortened(message.trimmed().section(u'\n', 0, 0), 400).simplified();

    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, line);
    sentences.setPosition(std::min(shortest, line.size()));
    const qsizetype end = sentences.toNextBoundary();
    QString title = line.left(end).trimmed();
    if (title.endsWith(u'.'))
        title.chop(1);
    if (title.size() <= longest)
        return title;
    const qsizetype lastSpace = title.lastIndexOf(u' ', longest - 1);
    return shortened(title, lastSpace > shortest ? lastSpace + 1 : longest);
}

} // namespace assay
