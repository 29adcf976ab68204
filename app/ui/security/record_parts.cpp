#include "ui/security/record_parts.h"

#include "core/background.h"
#include "core/paths.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/save_dialog.h"

#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace assay {

QLineEdit* makeRecordSearch(const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setObjectName("recordSearch");
    field->setPlaceholderText(prompt);
    field->setAccessibleName(prompt);
    return field;
}

void prepareRecordDialog(QWidget& dialog, QLineEdit& search)
{
    for (QPushButton* button : dialog.findChildren<QPushButton*>())
        button->setAutoDefault(false);
    QObject::connect(
        new QShortcut(QKeySequence::Find, &dialog), &QShortcut::activated, &search, [&search] {
            search.setFocus();
            search.selectAll();
        });
    search.setFocus();
}

void saveRecordAs(Banner& outcome, const QString& title, const QString& fileName,
    std::function<QByteArray()> content)
{
    outcome.hide();
    auto* dialog = openSaveDialog(outcome.window(), title, fileName);
    QObject::connect(dialog, &QFileDialog::fileSelected, &outcome,
        [&outcome, content = std::move(content)](const QString& path) {
            inBackground(
                &outcome,
                [path, content, allowed = checkSaveTarget(outcome, path)] {
                    return allowed.and_then([&] { return writeFileAtomically(path, content()); });
                },
                [&outcome, path](const Result<>& written) {
                    outcome.setTone(written ? Banner::Tone::Info : Banner::Tone::Error);
                    outcome.setText(written
                            ? QCoreApplication::translate("Records", "Saved as %1.").arg(path)
                            : written.error().text());
                    outcome.show();
                });
        });
}

} // namespace assay
