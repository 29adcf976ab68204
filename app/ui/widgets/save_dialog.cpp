#include "ui/widgets/save_dialog.h"

#include <QStandardPaths>

namespace assay {

Result<> checkSaveTarget(QWidget& saver, const QString& path)
{
    for (QWidget* widget = &saver; widget; widget = widget->parentWidget()) {
        if (auto* guard = dynamic_cast<SaveGuard*>(widget))
            return guard->checkSaveTarget(path);
    }
    return {};
}

QFileDialog* openSaveDialog(
    QWidget* parent, const QString& title, const QString& fileName, const QString& filter)
{
    auto* dialog = new QFileDialog(
        parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(fileName).suffix());
    dialog->selectFile(fileName);
    dialog->open();
    return dialog;
}

} // namespace assay
