import Foundation
import Layoutshot
import LayoutshotUIKit

/// An app's own cells beside templates that look the same.
extension Benchmarks {
    /// Makes this program draw one scroll of cards and end, so that the scroll can be timed as a command is.
    static let scrollFlag: String = "--scroll-cards"

    /// - Parameter words: `views` or `templates`, `rich` or `flat`, and a folder.
    @MainActor
    static func scrollCards(_ words: [String]) throws {
        let isRich: Bool = words[1] == "rich"
        let scene: Scene =
            try words[0] == "views"
            ? CardCell.scene(count: 72, isRich: isRich) : Scene(parsing: CardCell.template(isRich: isRich))
        _ = try scene.render(to: words[2], options: RenderOptions(offsets: [.range(from: 0, to: 1180, step: 20)]))
    }

    func ownCells() throws { try MainActor.assumeIsolated { try compareOwnCells() } }

    @MainActor
    private func compareOwnCells() throws {
        func scrolling(_ words: String...) throws -> Measurement {
            try Measurement(
                [CommandLine.arguments[0], Self.scrollFlag] + words + [folder["own cells"].path + "/"], runs: 21)
        }
        for (name, look) in [("with a gradient and a shadow", "rich"), ("in flat colours", "flat")] {
            report(
                "60 scroll PNGs of constraint-built cells, \(name)", try scrolling("views", look),
                against: ("the same as templates", try scrolling("templates", look)))
        }
        func top(of count: Int) throws -> Measurement {
            let scene: Scene = CardCell.scene(count: count, isRich: false)
            return try Measurement(runs: 15) { _ in _ = try scene.render(.png) }
        }
        report("The top of 100,000 such cells", try top(of: 100_000), against: ("that of 100", try top(of: 100)))
    }
}

/// A self-sizing card: a colour and two labels.
private final class CardCell: UICollectionViewCell {
    private final class Source: NSObject, UICollectionViewDataSource {
        let count: Int
        let isRich: Bool

        init(count: Int, isRich: Bool) {
            self.count = count
            self.isRich = isRich
        }

        func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

        func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            let cell: UICollectionViewCell = view.dequeueReusableCell(withReuseIdentifier: "card", for: path)
            (cell as? CardCell)?.title.text = "Card \(path.item + 1)"
            if isRich { (cell as? CardCell)?.addGradientAndShadow() }
            return cell
        }
    }

    nonisolated static func template(isRich: Bool) -> String {
        let fill: String = isRich ? "{gradient: [systemTeal, systemIndigo]}" : "systemTeal"
        return """
            background: systemGroupedBackground
            sections:
              - items: 72
                layout:
                  group: {type: horizontal, height: estimated(112), subitem: {height: estimated(112)}, count: 4, interItemSpacing: 11}
                  interGroupSpacing: 12
                  contentInsets: 14
            templates:
              cell:
                vstack:
                  - {height: 64, background: \(fill), cornerRadius: 8}
                  - {text: "Card {number}", size: 12, weight: semibold}
                  - {text: "In stock", size: 10, color: secondaryLabel}
                spacing: 4
                padding: 6
                background: systemBackground
                cornerRadius: 12
                \(isRich ? "shadow: {radius: 8, offset: [0, 3], color: '#00000033'}" : "")
            """
    }

    private let picture: UIView = .init()
    private let title: UILabel = .init()
    private var gradient: CAGradientLayer?

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .systemBackground
        layer.cornerRadius = 12
        picture.backgroundColor = .systemTeal
        picture.layer.cornerRadius = 8
        title.font = .systemFont(ofSize: 12, weight: .semibold)
        let detail = UILabel()
        detail.text = "In stock"
        detail.font = .systemFont(ofSize: 10)
        detail.textColor = .secondaryLabel
        var edge: NSLayoutYAxisAnchor = contentView.topAnchor
        for view in [picture, title, detail] {
            view.translatesAutoresizingMaskIntoConstraints = false
            contentView.addSubview(view)
            NSLayoutConstraint.activate([
                view.topAnchor.constraint(equalTo: edge, constant: view === picture ? 6 : 4),
                view.leadingAnchor.constraint(equalTo: contentView.leadingAnchor, constant: 6),
                view.trailingAnchor.constraint(equalTo: contentView.trailingAnchor, constant: -6),
            ])
            edge = view.bottomAnchor
        }
        NSLayoutConstraint.activate([
            picture.heightAnchor.constraint(equalToConstant: 64),
            edge.constraint(equalTo: contentView.bottomAnchor, constant: -6),
        ])
    }

    required init?(coder: NSCoder) { nil }

    override func layoutSubviews() {
        super.layoutSubviews()
        gradient?.frame = CGRect(x: 0, y: 0, width: bounds.width - 12, height: 64)
    }

    func addGradientAndShadow() {
        let gradient = CAGradientLayer()
        gradient.colors = [UIColor.systemTeal.cgColor, UIColor.systemIndigo.cgColor]
        gradient.cornerRadius = 8
        picture.backgroundColor = nil
        picture.layer.addSublayer(gradient)
        self.gradient = gradient
        layer.shadowOpacity = 0.2
        layer.shadowRadius = 4
        layer.shadowOffset = CGSize(width: 0, height: 3)
    }

    static func scene(count: Int, isRich: Bool) -> Scene {
        Scene(collectionView: {
            let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(112))
            let group: NSCollectionLayoutGroup = .horizontal(
                layoutSize: size, subitem: .init(layoutSize: size), count: 4)
            group.interItemSpacing = .fixed(11)
            let section = NSCollectionLayoutSection(group: group)
            section.interGroupSpacing = 12
            section.contentInsets = NSDirectionalEdgeInsets(top: 14, leading: 14, bottom: 14, trailing: 14)
            let view = UICollectionView(
                frame: .zero, collectionViewLayout: UICollectionViewCompositionalLayout(section: section))
            view.backgroundColor = .systemGroupedBackground
            view.register(CardCell.self, forCellWithReuseIdentifier: "card")
            view.dataSource = view.keep(Source(count: count, isRich: isRich))
            return view
        })
    }
}
