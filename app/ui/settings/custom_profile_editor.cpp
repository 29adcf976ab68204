#include "ui/settings/custom_profile_editor.h"

#include "ui/settings/custom_profile_list.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int profileRowHeight = 30;

void addProfileRow(QFormLayout& form, const QString& title, QLayout* content)
{
    auto* label = new Label(title);
    label->setFixedHeight(profileRowHeight);
    form.addRow(label, content);
}

void addProfileList(QFormLayout& form, const QString& title, QWidget* list, Label* note)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(theme::spaceXs);
    column->addWidget(list);
    column->addWidget(note);
    addProfileRow(form, title, column);
}

Result<QString> readProfileFolder(const QString& typed)
{
    const QString path = QDir::cleanPath(
        typed == u"~" || typed.startsWith(u"~/") ? QDir::homePath() + typed.sliced(1) : typed);
    if (!path.startsWith(u'/') || !QFileInfo(path).isDir())
        return badInput(CustomProfileEditor::tr("There is no folder at %1.").arg(path),
            CustomProfileEditor::tr("Give its whole path."));
    // Code finds the folder at its real path, so that is the one to show.
    const QString real = QFileInfo(path).canonicalFilePath();
    return Profile::validateFolder(real).map([&] { return real; });
}

Result<QString> readProfileDomain(const QString& typed)
{
    const QString name = typed.section(u':', 0, 0);
    const QString ascii = QString::fromLatin1(QUrl::toAce(name));
    const QString domain = ascii + typed.sliced(name.size());
    if (Profile::validateDomain(domain))
        return domain;
    return Profile::validateDomain(typed).map([&] { return typed; });
}

} // namespace

CustomProfileEditor::CustomProfileEditor(Profile profile, QWidget* parent)
    : QWidget(parent)
    , m_profile(std::move(profile))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(theme::spaceXl);
    form->setVerticalSpacing(theme::spaceS);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft);
    form->addRow(
        smallParagraph(tr("To use this profile, choose Custom on a conversation’s badge. A "
                          "change restarts Python in the conversations that use it.")));
    addLimits(*form);
    addFolders(*form);
    addDomains(*form);
}

void CustomProfileEditor::addLimits(QFormLayout& form)
{
    constexpr qint64 mb = 1 << 20;
    const auto add = [&]<typename Number>(const char* id, const QString& title, const QString& note,
                         Number& value, qint64 unit, qint64 least, qint64 most) {
        auto* box = new QSpinBox;
        box->setObjectName(id);
        box->setAccessibleName(title);
        box->setAccessibleDescription(note);
        box->setRange(int(least / unit), int(most / unit));
        box->setValue(int(qint64(value) / unit));
        box->setFixedWidth(140);
        // Not at each keystroke, since every change restarts a kernel.
        connect(box, &QSpinBox::editingFinished, this, [this, box, &value, unit] {
            const auto chosen = Number(box->value() * unit);
            if (std::exchange(value, chosen) != chosen)
                emit changed(m_profile);
        });
        auto* line = new QHBoxLayout;
        line->setSpacing(theme::spaceM);
        line->addWidget(box);
        line->addWidget(smallParagraph(note), 1);
        addProfileRow(form, title, line);
        return box;
    };
    const auto longest = qint64(Profile::maxSeconds);
    add("customSeconds", tr("Time"), tr("Seconds for each step"), m_profile.seconds, 1, 1, longest);
    add("customCpu", tr("CPU"), tr("Seconds of processor time for each step"), m_profile.cpuSeconds,
        1, 0, longest)
        ->setSpecialValueText(tr("No cap"));
    add("customMemory", tr("Memory"), tr("MB for code and its variables"), m_profile.memoryBytes,
        mb, Profile::minMemoryBytes, Profile::maxBytes);
    add("customDisk", tr("Disk"), tr("MB in the workspace"), m_profile.diskBytes, mb,
        Profile::minDiskBytes, Profile::maxBytes);
    add("customProcesses", tr("Processes"), tr("At once, counting Python itself"),
        m_profile.processes, 1, 1, Profile::maxProcesses);
}

void CustomProfileEditor::addFolders(QFormLayout& form)
{
    const QString title = tr("Extra folders");
    auto* list
        = new CustomProfileList(title, tr("A folder’s path"), m_profile.folders, readProfileFolder);
    list->setObjectName("customFolders");
    connect(list, &CustomProfileList::changed, this, [this](const QStringList& folders) {
        m_profile.folders = folders;
        emit changed(m_profile);
    });
    auto* browse = new Button(tr("Browse…"));
    list->addTool(browse);
    connect(browse, &Button::clicked, list, [list, title] {
        auto* dialog = new QFileDialog(list, title);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        connect(dialog, &QFileDialog::fileSelected, list, &CustomProfileList::add);
        dialog->open();
    });
    addProfileList(form, title, list,
        smallParagraph(
            tr("Code can read all that is in them, and what it prints goes to Claude.")));
}

void CustomProfileEditor::addDomains(QFormLayout& form)
{
    const QString title = tr("Allowed domains");
    auto* list
        = new CustomProfileList(title, u"data.example.org"_s, m_profile.domains, readProfileDomain);
    list->setObjectName("customDomains");
    Label* note = smallParagraph({});
    const auto explain = [this, note] {
        const bool offline = m_profile.domains.isEmpty();
        note->setColor(offline ? Color::Muted : Color::Warning);
        note->setText(offline ? tr("With none, code stays offline.")
                              : tr("Code can send your data to these domains."));
    };
    explain();
    connect(list, &CustomProfileList::changed, this, [this, explain](const QStringList& domains) {
        m_profile.domains = domains;
        explain();
        emit changed(m_profile);
    });
    addProfileList(form, title, list, note);
}

} // namespace assay
