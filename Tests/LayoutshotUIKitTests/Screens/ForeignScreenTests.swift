import Foundation
import Layoutshot
import LayoutshotUIKit
import TestSupport
import Testing

/// An app's own cells against a reference from another machine.
@MainActor
struct ForeignScreenTests {
    private final class Rows: UICollectionViewController {
        var size: CGFloat = 17
        var color: UIColor = .black

        override func viewDidLoad() {
            collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "row")
        }

        override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 20 }

        override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            let cell = view.dequeueReusableCell(withReuseIdentifier: "row", for: path)
            let label = UILabel(frame: CGRect(x: 10, y: 10, width: 100, height: 30))
            label.text = "Row \(path.item)"
            label.font = .systemFont(ofSize: size)
            label.textColor = color
            cell.contentView.addSubview(label)
            return cell
        }
    }

    private func status(in folder: ScratchFolder, size: CGFloat, color: UIColor) throws -> SnapshotResult.Status {
        var scene = Scene(
            device: Device(width: 120, height: 200, scale: 1),
            viewController: {
                let layout = UICollectionViewFlowLayout()
                layout.itemSize = CGSize(width: 120, height: 50)
                let rows = Rows(collectionViewLayout: layout)
                rows.size = size
                rows.color = color
                return rows
            })
        scene.snapshots.matrices[0].offsets = [.top]
        var options = SnapshotOptions(
            foreign: .skip, snapshotsFolder: folder["references"].path, reportFolder: folder["report"].path)
        options.environment = [:]
        return try scene.verifySnapshots(named: "rows", options: options).results[0].status
    }

    @Test func anotherFontIsSkippedAndAnotherColourFails() throws {
        let folder = try ScratchFolder()
        #expect(try status(in: folder, size: 17, color: .black) == .added)
        let name = "references/rows/120x200_top.txt"
        let frames = try String(contentsOf: folder[name], encoding: .utf8)
        try folder.write(frames.replacing("library Cairo ", with: "library Cairo 0"), to: name)
        #expect(try status(in: folder, size: 18, color: .black) == .skipped)
        #expect(try status(in: folder, size: 18, color: .red) == .failed)
    }
}
