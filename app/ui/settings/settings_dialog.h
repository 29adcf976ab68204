#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QStackedWidget;
class QTabBar;

namespace assay {

class KeyStore;
class ModelCatalog;
class Settings;

/// Each change applies at once. Show it with show() or open(). The catalog's client must follow
/// the same settings and key store.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(
        Settings& settings, KeyStore& keys, ModelCatalog& models, QWidget* parent = nullptr);

    void addPage(QWidget* page, const QString& title);
    void showPage(QWidget* page);
    void done(int result) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeClaudePage();
    QWidget* makeLimitsPage();
    QWidget* makeAppearancePage();
    QWidget* makeCustomProfilePage();
    void addEndpoint(QFormLayout& form);
    void addModel(QFormLayout& form);
    void addEffort(QFormLayout& form);
    void listModels();

    Settings& m_settings;
    KeyStore& m_keys;
    ModelCatalog& m_models;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QComboBox* m_model = nullptr;
};

} // namespace assay
