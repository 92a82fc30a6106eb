import SafariServices
import UIKit.UIGestureRecognizerSubclass

enum Platform {
    #if os(macOS) || targetEnvironment(macCatalyst)
        static let name: String = "Mac"
    #elseif os(iOS) && canImport(UIKit)
        static let name: String = "iOS"
    #endif

    // swift-format-ignore: NoPlaygroundLiterals
    static let red: UIColor = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)

    static var place: String { "\(#fileID):\(#line)" }

    static var style: String {
        if #available(iOS 26.0, *) { return "glass" }
        guard #unavailable(iOS 17) else { return "flat" }
        return "old"
    }

    static func roundTrip(_ length: CGFloat) -> CGFloat? {
        let box: [String: Any] = ["length": length / 2 as NSNumber]
        return box["length"] as? CGFloat
    }
}

public struct Ticket {
    static let samples: [Ticket] = [Ticket(), Ticket()]

    let id: UUID

    public init(id: UUID = UUID()) { self.id = id }

    static func visit() -> Int {
        UserDefaults.standard.set(UserDefaults.standard.integer(forKey: "visits") + 1, forKey: "visits")
        return UserDefaults.standard.integer(forKey: "visits")
    }

    static func draw() -> [String] {
        var numbers = Array(1...20)
        numbers.shuffle()
        return [
            "\(Int.random(in: 0..<1_000_000))", "\(CGFloat.random(in: 0...1))", "\(numbers)", "\(numbers.shuffled())",
            "\((0..<1_000_000).randomElement() ?? 0)", "\(arc4random_uniform(1_000_000))", "\(Ticket().id)",
        ]
    }

    static func stamps() -> [String] {
        let formatter = DateFormatter()
        formatter.dateFormat = "EEEE HH:mm"
        return [
            formatter.string(from: Date()), Date.now.formatted(.dateTime.month(.wide)), 1234.5.formatted(),
            Locale.current.identifier, "\(Calendar.current.component(.hour, from: Date(timeIntervalSinceNow: 3600)))",
        ]
    }
}

enum Words {
    static var durations: [String?] {
        let formatter = DateComponentsFormatter()
        let clock: String? = formatter.string(from: 3723)
        formatter.unitsStyle = .abbreviated
        formatter.allowedUnits = [.hour, .minute]
        return [
            clock, formatter.string(from: 3723), RelativeDateTimeFormatter().string(for: Date() - 7500),
            (Date() - 172_800).formatted(.relative(presentation: .numeric)),
            ListFormatter.localizedString(byJoining: ["a", "b"]),
        ]
    }

    static var greeting: String { NSLocalizedString("greeting", comment: "") }
    static var data: String? { Bundle.main.url(forResource: "data", withExtension: "json")?.lastPathComponent }

    static func songs(_ count: Int) -> String {
        .localizedStringWithFormat(NSLocalizedString("songs", comment: ""), count)
    }
    static func albums(_ count: Int, by name: String) -> String { String(localized: "\(count) albums by \(name)") }
}

final class Batching: UICollectionView {
    let listeners: NSHashTable<AnyObject> = .weakObjects()

    func update(_ change: () -> Void) {
        performBatchUpdates({
            tag += 1
            change()
        })
    }
}

/// Every other call that the generated file replaces. One whose signature were not Foundation's would be ambiguous.
func shadowedCalls() -> [String] {
    let calendar = Calendar(identifier: .gregorian)
    return [
        "\(calendar.isDateInToday(.now)) \(calendar.isDateInYesterday(.now)) \(calendar.isDateInTomorrow(.now + 86_400))",
        "\(TimeZone.current.secondsFromGMT()) \(Date().timeIntervalSinceNow) \(Locale.preferredLanguages)",
        Date().formatted(date: .numeric, time: .omitted), 1000.formatted(), 1000.formatted(.number),
        Decimal(1000).formatted(.number), String(format: "%d", 1000), String(format: "%d", arguments: [1000]),
        Bundle(for: Batching.self).localizedString(forKey: "key", value: "value", table: nil),
    ]
}
