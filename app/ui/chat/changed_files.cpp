#include "ui/chat/changed_files.h"

#include "core/text.h"
#include "ui/chat/row_parts.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/label.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype mostListedFiles = 6;

QString fileChangeWords(const FileChange& file)
{
    QString words = ChangedFiles::tr("Removed");
    if (file.kind != FileChange::Kind::Removed) {
        words = (file.kind == FileChange::Kind::Made ? ChangedFiles::tr("New · %1")
                                                     : ChangedFiles::tr("Changed · %1"))
                    .arg(formatBytes(file.bytes));
    }
    return file.isPersistent ? words + u" · "_s + ChangedFiles::tr("Persistent workspace") : words;
}

} // namespace

ChangedFiles::ChangedFiles()
{
    setObjectName("changedFiles");
    bareLayout<QVBoxLayout>(0, this)->addWidget(new Divider);
    hide();
}

void ChangedFiles::present(const QList<FileChange>& files, int count)
{
    setVisible(!files.isEmpty());
    if (std::exchange(m_shown, files) == files)
        return;
    delete std::exchange(m_lines, new QWidget);
    auto* column = bareLayout<QVBoxLayout>(0, m_lines);
    column->setContentsMargins(theme::spaceXs, theme::spaceXs, theme::spaceM, theme::spaceXs);
    const QList<FileChange> listed = files.mid(0, mostListedFiles);
    for (const FileChange& file : listed)
        column->addWidget(makeLine(file));
    if (const int more = count - int(listed.size()); more > 0) {
        auto* rest
            = new Label(tr("and %Ln more file(s)", nullptr, more), TextRole::Small, Color::Muted);
        rest->setContentsMargins(theme::spaceS, 2, 0, 2);
        column->addWidget(rest);
    }
    layout()->addWidget(m_lines);
    m_lines->show();
}

QWidget* ChangedFiles::makeLine(const FileChange& file)
{
    auto* holder = new QWidget;
    auto* line = bareLayout<QHBoxLayout>(theme::spaceXs, holder);
    Button* name = addButton(*line, file.path.simplified(), "changedFile", this,
        [this, file] { emit fileWanted(file.isPersistent, file.path); });
    name->setGlyph(Icon::File);
    name->setColor(Color::Text);
    name->setAccessibleName(tr("Show %1 in the Files tab").arg(file.path));
    name->setEnabled(file.kind != FileChange::Kind::Removed);
    line->addWidget(new Label(fileChangeWords(file), TextRole::Small, Color::Muted));
    line->addStretch(1);
    return holder;
}

} // namespace assay
