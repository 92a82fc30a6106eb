import UIKit

/// A walk, as `trails.json` lists it.
struct Trail: Decodable, Hashable {
    let name: String
    let summary: String
    let kilometres: Double
    let symbol: String
    let colorName: String
    let isFeatured: Bool

    var color: UIColor { UIColor(named: colorName) ?? .systemGray }
    var distance: String { String(format: "%.1f km", kilometres) }

    static func loadAll() -> [Trail] {
        guard let url = Bundle.main.url(forResource: "trails", withExtension: "json"),
            let trails = try? JSONDecoder().decode([Trail].self, from: Data(contentsOf: url))
        else { fatalError("trails.json is missing from the bundle") }
        return trails
    }
}
