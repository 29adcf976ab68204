#pragma once

#include "report/recipe/rerun.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace assay {

class Banner;
class Button;
class DocumentView;
class InstallForm;
class RecipeInputs;

/// Shows a recipe with its code, takes new files for it, and runs it when the user says so.
class RecipeDialog : public QDialog {
    Q_OBJECT

public:
    RecipeDialog(
        Services& services, const QString& path, const QStringList& files, QWidget* parent);
    ~RecipeDialog() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void read();
    void present(const Recipe& recipe);
    void offerPackages();
    void offer(const QStringList& paths);
    Profile profile() const;
    void act();
    void onFinished(const Rerun::Outcome& outcome);
    void exportResults();
    void display(const DocumentSource& source);
    void tell(const QString& text, bool isProblem);
    void refresh();

    Services& m_services;
    QString m_path;
    QStringList m_offered; ///< Until the recipe has been read.
    QVBoxLayout* m_column;
    QLineEdit* m_passphrase;
    QComboBox* m_profile;
    Banner* m_status;
    Button* m_export = nullptr;
    Button* m_act = nullptr;
    DocumentView* m_view;
    RecipeInputs* m_inputs = nullptr;
    InstallForm* m_install = nullptr;
    std::unique_ptr<Rerun> m_rerun;
    std::unique_ptr<QObject> m_results; ///< Lives while the latest run's results can be exported.
    DocumentSource m_resultSource;
    std::unique_ptr<QObject> m_drawing;
};

} // namespace assay
