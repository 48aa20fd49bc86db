package hotplate.benchmarks.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;

/** Opens a window with one cube, prints {@code first frame} once that has been shown, and ends. */
public final class FirstFrame extends SimpleApplication {
  private int updates;

  private FirstFrame() {
    super(new AppState[0]);
  }

  public static void main(String[] args) {
    start(new FirstFrame(), true);
  }

  /** Runs a program at 1280 by 720, with no dialog, sound or vsync. */
  static void start(SimpleApplication program, boolean swapBuffers) {
    var settings = new AppSettings(true);
    settings.setResolution(1280, 720);
    settings.setVSync(false);
    settings.setAudioRenderer(null);
    settings.setSwapBuffers(swapBuffers);
    program.setSettings(settings);
    program.setShowSettings(false);
    program.setPauseOnLostFocus(false);
    program.start();
  }

  @Override
  public void simpleInitApp() {
    var cube = new Geometry("cube", new Box(1, 1, 1));
    cube.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
    rootNode.attachChild(cube);
  }

  @Override
  public void simpleUpdate(float seconds) {
    if (++updates == 2) {
      System.out.println("first frame");
      stop();
    }
  }
}
