import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit
import Testing

@MainActor
struct TabBadgeTests {
    @Test(arguments: ["1", "1234"])
    func aBadgeLeavesAnInlineTitleClear(badge: String) throws {
        let scene = Scene(
            device: Device(width: 700, height: 300, scale: 1),
            viewController: {
                let page = UIViewController()
                page.tabBarItem = UITabBarItem(title: "Settings", image: UIImage(systemName: "star"), tag: 0)
                page.tabBarItem.badgeValue = badge
                let tabs = UITabBarController()
                tabs.viewControllers = [page]
                return tabs
            })
        let bitmap = try Bitmap(decoding: scene.render(.png).data)
        let red: [Int] = bitmap.pixels.indices.filter {
            let pixel: UInt32 = bitmap.pixels[$0]
            return (pixel >> 16) & 0xFF > 240 && pixel & 0xFF < 90
        }
        // The symbol and a title of about 56 points are centred on 350, so the title starts near 336.
        let end = try #require(red.map { $0 % bitmap.width }.max())
        #expect((330...340).contains(end))
    }
}
