#include "ui/import/file_group_banner.h"

#include "core/text.h"
#include "ui/widgets/button.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {

FileGroupBanner::FileGroupBanner(QWidget* parent)
    : Banner(Tone::Info, {}, parent)
{
    setObjectName("fileGroup");
    const auto addAnswer = [this](const QString& text, const char* name, auto action) {
        Button* link = addLink(text);
        link->setObjectName(name);
        connect(link, &Button::clicked, this, action);
        return link;
    };
    setFocusProxy(
        addAnswer(tr("One table"), "oneTable", [this] { emit answered({takeFirst().asOne}); }));
    addAnswer(tr("Separate tables"), "separateTables", [this] {
        QList<Source> sources;
        for (const QString& file : takeFirst().files)
            sources.append(Source::at({file}));
        emit answered(sources);
    });
    addAnswer(tr("Cancel"), "cancelFiles", [this] { takeFirst(); });
    hide();
}

void FileGroupBanner::ask(const FileGroup& group)
{
    m_groups.removeIf([&](const FileGroup& each) { return each.asOne.isSameAs(group.asOne); });
    m_groups.append(group);
    showFirst();
}

void FileGroupBanner::dropQuestions()
{
    m_groups.clear();
    showFirst();
}

void FileGroupBanner::showFirst()
{
    setVisible(!m_groups.isEmpty());
    if (m_groups.isEmpty())
        return;
    constexpr int named = 3;
    const FileGroup& group = m_groups.first();
    QStringList names;
    for (const QString& file : group.files.mid(0, named))
        names.append(shortened(QFileInfo(file).fileName(), 40));
    if (group.files.size() > named)
        names.append(u"…"_s);
    setText((group.alike ? tr("These %1 files look alike: %2. How should they be added?")
                         : tr("The %1 files in this folder have different columns: %2. How should "
                              "they be added?"))
            .arg(QString::number(group.files.size()), names.join(u", ")));
}

FileGroup FileGroupBanner::takeFirst()
{
    FileGroup group = m_groups.takeFirst();
    showFirst();
    return group;
}

} // namespace assay
