#include "agent/sample_data.h"

#include <QDate>
#include <QRandomGenerator>

#include <array>
#include <cmath>
#include <numbers>

namespace assay {
namespace {

struct SampleProduct {
    const char* name;
    const char* category;
    double price;
    double returnRate;
};

constexpr std::array sampleProducts{
    SampleProduct{"Notebook", "Stationery", 6.5, 0.01},
    SampleProduct{"Desk lamp", "Lighting", 42, 0.06},
    SampleProduct{"Fountain pen", "Stationery", 28, 0.03},
    SampleProduct{"Keyboard", "Electronics", 79, 0.07},
    SampleProduct{"Headphones", "Electronics", 119, 0.16},
    SampleProduct{"Floor lamp", "Lighting", 96, 0.05},
    SampleProduct{"Office chair", "Furniture", 239, 0.09},
    SampleProduct{"Standing desk", "Furniture", 449, 0.04},
};
constexpr std::array sampleRegions{"West", "East", "North", "South"};

/// An index below `count`, with the early ones likelier.
size_t skewedIndex(QRandomGenerator& random, size_t count)
{
    return static_cast<size_t>(std::pow(random.generateDouble(), 1.3) * static_cast<double>(count));
}

QByteArray sampleOrder(QRandomGenerator& random, int number, QDate day)
{
    const SampleProduct& product = sampleProducts.at(skewedIndex(random, sampleProducts.size()));
    const size_t region = skewedIndex(random, sampleRegions.size());
    const bool online = random.generateDouble() < 0.45 + (day.dayOfYear() / 1500.0);
    const int quantity = 1 + static_cast<int>(skewedIndex(random, product.price < 50 ? 12 : 3));
    const double price = product.price * (0.85 + random.bounded(0.25));
    const int deliveryDays = 1 + static_cast<int>(region) + random.bounded(4);
    const double rating = 5.2 - (0.3 * deliveryDays) + random.bounded(2.0) - 0.7;
    const bool priceMissing = random.bounded(130) == 0;
    const bool rated = random.bounded(5) != 0;
    const bool returned = random.generateDouble() < product.returnRate;

    return QByteArrayList{QByteArray::number(number), day.toString(Qt::ISODate).toLatin1(),
               sampleRegions.at(region), online ? "Online" : "Shop", product.category, product.name,
               QByteArray::number(quantity),
               priceMissing ? QByteArray() : QByteArray::number(price, 'f', 2),
               QByteArray::number(deliveryDays),
               rated ? QByteArray::number(std::clamp(qRound(rating), 1, 5)) : QByteArray(),
               returned ? "true" : "false"}
               .join(',')
        + '\n';
}

} // namespace

QByteArray sampleOrdersCsv()
{
    QRandomGenerator random(2025);
    QByteArray csv = "order_id,ordered,region,channel,category,product,quantity,price,"
                     "delivery_days,rating,returned\n";
    int number = 10'001;
    for (QDate day(2025, 1, 1); day.year() == 2025; day = day.addDays(1)) {
        const double yearGone = day.dayOfYear() / 365.0;
        const double expected
            = 11 + (5 * yearGone) + (3 * std::cos(2 * std::numbers::pi * yearGone));
        const double weekday = day.dayOfWeek() >= Qt::Saturday ? 0.6 : 1.1;
        for (int left = qRound(expected * weekday * (0.7 + random.bounded(0.6))); left > 0; --left)
            csv += sampleOrder(random, number++, day);
    }
    return csv;
}

} // namespace assay
