#pragma once

#include "report/export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace assay {

class Banner;
class Button;
class DocumentView;
class Label;

/// What the export dialog works on.
struct Exportable {
    DocumentSource source;
    QObject* owner = nullptr; ///< The dialog closes when it goes.
    DataService* service = nullptr;
    std::function<Result<>(const QString& path)> checkTarget;
    bool hidesColumns = false;
    bool offersRecipe = true;
};

/// Shows what a document includes, and writes it in the chosen format. It deletes itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Exportable exportable, ExportFormat format, QWidget* parent);

    /// In the chosen format.
    void saveTo(const QString& path);

private:
    QVBoxLayout* makeOptions();
    ExportFormat format() const;
    bool isBrief() const;
    QString advice() const;
    void rebuild();
    void refresh();
    Result<QString> passphrase() const;
    void chooseFile();
    void conclude(const Result<>& outcome, const QString& path);

    Exportable m_exportable;
    QComboBox* m_format;
    Label* m_advice;
    QCheckBox* m_brief;
    QCheckBox* m_code;
    QCheckBox* m_hidden;
    QCheckBox* m_data;
    QCheckBox* m_encrypts;
    QLineEdit* m_passphrase;
    QLineEdit* m_repeated;
    Label* m_contents;
    DocumentView* m_preview;
    Banner* m_outcome;
    Button* m_close;
    Button* m_save;
    std::optional<std::tuple<bool, bool, bool>> m_builtWith;
    std::shared_ptr<const Document> m_document;
    std::unique_ptr<QObject> m_building;
    std::unique_ptr<QObject> m_writing;
};

} // namespace assay
