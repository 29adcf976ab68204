#pragma once

#include <QWidget>

namespace assay {

class AccessTokens;
class Settings;

/// The page of Settings for what Claude may bring in from outside.
class OutsidePage : public QWidget {
    Q_OBJECT

public:
    OutsidePage(Settings& settings, AccessTokens& tokens);
};

} // namespace assay
