import Foundation
import Layoutshot
import LayoutshotUIKit

/// An app's own cells beside templates that look the same, timed in this process.
extension Benchmarks {
    func ownCells() throws { try MainActor.assumeIsolated { try compareOwnCells() } }

    @MainActor
    private func compareOwnCells() throws {
        func scrolling(_ scene: Scene) throws -> Measurement {
            let options = RenderOptions(offsets: [.range(from: 0, to: 1180, step: 20)])
            return try Measurement(runs: 21) { _ in
                _ = try scene.render(to: folder["own cells"].path + "/", options: options)
            }
        }
        report(
            "60 scroll PNGs of constraint-built cells", try scrolling(CardCell.scene(count: 72)),
            against: ("the same cells as templates", try scrolling(Scene(parsing: CardCell.template))))
        func top(of count: Int) throws -> Measurement {
            let scene: Scene = CardCell.scene(count: count)
            return try Measurement(runs: 15) { _ in _ = try scene.render(.png) }
        }
        report("The top of 100,000 such cells", try top(of: 100_000), against: ("that of 100", try top(of: 100)))
    }
}

/// A self-sizing card: a colour and two labels.
private final class CardCell: UICollectionViewCell {
    private final class Source: NSObject, UICollectionViewDataSource {
        let count: Int

        init(count: Int) { self.count = count }

        func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

        func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            let cell: UICollectionViewCell = view.dequeueReusableCell(withReuseIdentifier: "card", for: path)
            (cell as? CardCell)?.title.text = "Card \(path.item + 1)"
            return cell
        }
    }

    nonisolated static let template: String = """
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
              - {height: 64, background: systemTeal, cornerRadius: 8}
              - {text: "Card {number}", size: 12, weight: semibold}
              - {text: "In stock", size: 10, color: secondaryLabel}
            spacing: 4
            padding: 6
            background: systemBackground
            cornerRadius: 12
        """

    private let title: UILabel = .init()

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .systemBackground
        layer.cornerRadius = 12
        let picture = UIView()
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

    static func scene(count: Int) -> Scene {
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
            view.dataSource = view.keep(Source(count: count))
            return view
        })
    }
}
